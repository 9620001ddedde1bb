#include tower.vert
