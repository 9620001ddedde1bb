"""Each material is a run of the palette's keys, from dark to light."""

RAMPS = {
    "ink": "0",
    "stone": "12344567",
    "statue": "234567",
    "steel": "23stuw",
    "wood": "1hijkl",
    "gold": "ABCDEw",
    "red": "1mnopq",
    "fire": "nopCDE",
    "bone": "hJKLM",
    "moss": "abcdef",
    "green": "abdVWE",
    "water": "NOPQRU",
    "dusk": "1vxyzI",
    "spirit": "NOSTUw",
    "skin": "iFGHI",
    "night": "012st",
    "white": "5677ww",
    "brick": "hiijFFG",
    "sandstone": "hiJJKL",
    "porphyry": "12vxy",
}
