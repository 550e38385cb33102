//! The engine's weights, as `train five` printed them.
//!
//! Each triangle has a row and a column for every shape, from `Dead` to `Five`.

use super::shapes::SHAPES;

/// The number of ways to choose two shapes, in no order.
pub const PAIRS: usize = SHAPES * (SHAPES + 1) / 2;
/// The distances from a recent move that have a weight of their own.
pub const NEARNESS_STEPS: usize = 6;

/// A cell is worth the sum over the six pairs of its four shapes.
#[derive(Clone)]
pub struct Weights {
    /// What an empty cell adds to its side's score when that side is to move, and when it is not.
    pub score: [[i16; PAIRS]; 2],
    /// What it is worth to be the side to move.
    pub tempo: i16,
    /// How soon to try a move: for what it makes, and for what it takes from the other side.
    pub priority: [[i16; PAIRS]; 2],
    /// The same for its distance from the last move, and from the one before. The last is "far".
    pub nearness: [[i16; NEARNESS_STEPS]; 2],
}

/// The weights that the engine plays with.
#[rustfmt::skip]
pub const WEIGHTS: Weights = Weights {
    score: [[
            0,
          -21,  -11,
            8,   18,   15,
            3,  -24,   31,   56,
           54,   51,   69,   85,  339,
           78,  199,   52,  164,  512,  472,
           45,  109,  143,  201,  401,  533,  469,
          234,  263,  537,  448, 1404, 1600, 1045, 6701,
          119,   23,  498,  332, 1729, 2136, 1393, 5449, 6340,
          250,  495,  555,  692, 1489, 1933, 1303, 8162, 5773,  792,
          120,  120,  208,  308,  584,  684,  684, 1436, 1712, 1524, 2940,
          120,  120,  208,  308,  584,  684,  684, 1436, 1712, 1524, 2940, 2940,
    ], [
            0,
          -23,    0,
           11,   13,   12,
            7,  -20,   32,   35,
           60,   60,   56,   89,  272,
           85,  197,   55,  178,  371,  344,
           49,  112,  123,  174,  301,  420,  397,
          226,  256,  376,  384,  686,  772,  785, 1227,
          206,  147,  366,  432,  714,  747,  711,  496,  379,
          235,  412,  527,  659, 1134, 1385, 1264, 3486, 2801,  528,
           80,   80,  139,  205,  389,  456,  456,  957, 1141, 1016, 1960,
           80,   80,  139,  205,  389,  456,  456,  957, 1141, 1016, 1960, 1960,
    ]],
    priority: [[
           88,
           89,   93,
           91,  111,  101,
          105,  107,  110,  104,
          123,  120,  156,  141,  198,
          149,  142,  201,  171,  208,  229,
          126,  129,  170,  150,  200,  224,  186,
          156,  156,  227,  211,  278,  300,  239,  292,
          196,  184,  286,  230,  298,  297,  265,  208,  193,
          194,  172,  265,  218,  251,  261,  250,   99,  110,  792,
          300,  302,  394,  488,  770,  864,  866, 1616, 1898, 1710, 3300,
          300,  302,  394,  488,  770,  864,  866, 1616, 1898, 1710, 3300, 3300,
    ], [
           16,
           23,   20,
           36,   47,   37,
           38,   29,   35,   36,
           56,   44,   56,   56,   89,
           72,   69,   84,   78,  109,  132,
           63,   58,   84,   83,  111,  133,  122,
          114,   90,  141,  143,  174,  204,  175,  263,
          146,  131,  194,  179,  212,  214,  184,  205,  202,
          104,  123,  178,  167,  211,  229,  193,  294,  292,  528,
          200,  201,  263,  325,  513,  576,  577, 1077, 1265, 1140, 2200,
          200,  201,  263,  325,  513,  576,  577, 1077, 1265, 1140, 2200, 2200,
    ]],
    tempo: 2320,
    nearness: [[47, 15, 4, 6, -20, -53], [31, 31, 6, -16, -23, -29]],
};
