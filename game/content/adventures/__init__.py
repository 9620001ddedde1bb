"""Turns maps that people have drawn into a campaign that is played by the Journey's rules (U5).

An adventure is a campaign of one map. `properties` says what a maker can write on a map, `sites`
gives each thing on it a meaning, `campaign` joins the maps, and `reach` checks that it can be won.
"""
