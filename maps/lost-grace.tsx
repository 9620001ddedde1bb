<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Lost Grace" tilewidth="32" tileheight="32" tilecount="21" columns="7">
 <properties>
  <property name="lost_grace_art" type="bool" value="true"/>
 </properties>
 <image source="lost-grace.png" width="224" height="96"/>
 <tile id="0" type="dirt"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="grace"/>
 <tile id="4" type="graveyard"/>
 <tile id="5" type="gust_of_wind"/>
 <tile id="6" type="puddle"/>
 <tile id="7" type="start"/>
 <tile id="8" type="merchant_kale"/>
 <tile id="9" type="uchigatana"/>
 <tile id="10" type="great_knife"/>
 <tile id="11" type="club"/>
 <tile id="12" type="scimitar"/>
 <tile id="13" type="grossmesser"/>
 <tile id="14" type="heavy_skeletal_swordsman"/>
 <tile id="15" type="skeletal_bandit"/>
 <tile id="16" type="pile_of_bones"/>
 <tile id="17" type="lone_wolf"/>
 <tile id="18" type="giant_dog"/>
 <tile id="19" type="giant_crab"/>
 <tile id="20" type="giant_crayfish"/>
</tileset>
