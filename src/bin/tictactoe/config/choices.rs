//! The settings that are one of a few named choices.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    Friend,
    Watch,
    /// Only the menu gives these two: no file or flag may make the game listen or connect.
    Host,
    Join,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    X,
    You,
    Computer,
    Alternate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StrategyName {
    Search,
    Rules,
    Random,
}
