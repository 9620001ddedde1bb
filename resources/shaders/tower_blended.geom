#include tower.geom
