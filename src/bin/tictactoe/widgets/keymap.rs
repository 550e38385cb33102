//! The key bindings. The same definitions dispatch keys, fill the footer, generate the instructions
//! and name keys in messages.

use std::fmt;

use tictactoe::{Cell, Mark};

use super::keyboards;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

impl Direction {
    fn of_arrow(glyph: char) -> Option<Self> {
        match glyph {
            '←' => Some(Self::Left),
            '↑' => Some(Self::Up),
            '↓' => Some(Self::Down),
            '→' => Some(Self::Right),
            _ => None,
        }
    }

    /// Returns the vi movement key for this direction.
    fn letter(self) -> char {
        match self {
            Self::Left => 'h',
            Self::Up => 'k',
            Self::Down => 'j',
            Self::Right => 'l',
        }
    }
}

/// A key press, independent of the terminal library.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A press of Ctrl with a letter: a line-editing shortcut such as Ctrl-A, or Ctrl-V.
    Control(char),
    Arrow(Direction),
    /// Ctrl with Left or Right, which moves through text by a word.
    WordArrow(Direction),
    Enter,
    Backspace,
    Delete,
    Home,
    End,
    Esc,
}

/// A player's action on a screen, independent of the key or mouse event that caused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Move(Direction),
    /// A click on a board cell, usually to place a mark there.
    Place(Cell),
    /// A selection of the item at this index in the screen's list, such as a move in the review.
    Choose(usize),
    Confirm,
    Digit(char),
    /// A typed character that no specific key binding matches.
    Other(char),
    /// A key press that is passed unchanged to a text field, to edit its text.
    Edit(Key),
    Open,
    Discard,
    GoTo,
    Erase,
    Yes,
    No,
    All,
    Tip,
    Spots,
    Why,
    Numbers,
    Copy,
    First,
    Last,
    Undo,
    Restart,
    Help,
    Review,
    Analyse,
    PlayOn,
    NextBest,
    NextMistake,
    Stats,
    PlayAs(Mark),
    Learn,
    Next,
    Continue,
    Back,
    Quit,
}

/// The set of keys that a binding matches.
#[derive(Clone, Copy, Debug)]
enum Keys {
    /// The arrow keys that appear in a key binding's label, and their vi equivalents from `hjkl`.
    Arrows,
    Digits,
    AnyCharacter,
    Text,
    Listed(&'static [Key], Intent),
}

/// A key binding: the keys that trigger an action, and how the footer and the instructions show it.
#[derive(Clone, Copy, Debug)]
pub struct Binding {
    pub label: &'static str,
    /// The action's short name in the footer. An empty string hides the binding from the footer.
    pub word: &'static str,
    /// The action's description on the instructions screen.
    pub help: &'static str,
    /// The key hint's priority in the footer. When space is short, the lowest numbers are kept.
    pub rank: u8,
    keys: Keys,
}

const fn bind(label: &'static str, word: &'static str, rank: u8, keys: Keys) -> Binding {
    Binding { label, word, help: "", rank, keys }
}

const ENTER: Keys = Keys::Listed(&[Key::Enter, Key::Char(' ')], Intent::Confirm);

pub const MOVE: Binding =
    bind("←↑↓→", "move", 4, Keys::Arrows).with_help("move the cursor (or h j k l)");
pub const PLACE: Binding =
    bind("Enter", "place", 1, ENTER).with_help("place a mark (or Space, or a click)");
pub const PLACE_OR_DIGITS: Binding = bind("Enter/1-9", "place", 1, ENTER);
pub const DIGITS: Binding =
    bind("1-9", "place", 1, Keys::Digits).with_help("place a mark on that spot");
pub const GO_TO: Binding = bind("g", "go to", 5, Keys::Listed(&[Key::Char('g')], Intent::GoTo))
    .with_help("type a spot, such as c3, to place there");
pub const ERASE: Binding = bind("Backspace", "", 0, Keys::Listed(&[Key::Backspace], Intent::Erase));
/// The key binding that submits typed text with Enter. Unlike the usual confirm binding, it does
/// not match Space.
pub const SUBMIT: Binding = bind("Enter", "place", 1, Keys::Listed(&[Key::Enter], Intent::Confirm));
pub const TIP: Binding = bind("t", "tip", 3, Keys::Listed(&[Key::Char('t')], Intent::Tip))
    .with_help("a tip; again, to see it played out");
pub const SPOTS: Binding = bind("e", "", 6, Keys::Listed(&[Key::Char('e')], Intent::Spots))
    .with_help("show what each spot leads to");
pub const UNDO: Binding = bind("u", "undo", 5, Keys::Listed(&[Key::Char('u')], Intent::Undo))
    .with_help("take a move back, with Take-backs on");
pub const RESTART: Binding = bind("r", "new", 7, Keys::Listed(&[Key::Char('r')], Intent::Restart))
    .with_help("start again, or give up after two moves");
pub const GIVE_UP: Binding = RESTART.with_footer("give up", 3);
pub const HELP: Binding = bind("?", "help", 2, Keys::Listed(&[Key::Char('?')], Intent::Help))
    .with_help("these instructions");
pub const BACK: Binding = bind("Esc", "menu", 3, Keys::Listed(&[Key::Esc], Intent::Back))
    .with_help("go back to the menu");
pub const QUIT: Binding = bind("q", "quit", 0, Keys::Listed(&[Key::Char('q')], Intent::Quit))
    .with_help("quit; it asks first if a game would be lost");
pub const UP_DOWN: Binding = bind("↑↓", "choose", 2, Keys::Arrows);
pub const LEFT_RIGHT: Binding = bind("←→", "change", 1, Keys::Arrows);
pub const EARLIER: Binding = bind("←", "", 0, Keys::Arrows);
pub const LATER: Binding = bind("→", "", 0, Keys::Arrows);
pub const YES: Binding =
    bind("Y", "yes", 0, Keys::Listed(&[Key::Char('y'), Key::Enter], Intent::Yes));
pub const NO: Binding = bind("N", "no", 0, Keys::Listed(&[Key::Char('n'), Key::Esc], Intent::No));
pub const ALL: Binding = bind("A", "all", 0, Keys::Listed(&[Key::Char('a')], Intent::All));
pub const REVIEW: Binding = bind("v", "review", 1, Keys::Listed(&[Key::Char('v')], Intent::Review));
pub const LESSON: Binding = bind("l", "lesson", 2, Keys::Listed(&[Key::Char('l')], Intent::Learn));
pub const NEXT: Binding = bind("n", "next step", 1, Keys::Listed(&[Key::Char('n')], Intent::Next));
pub const STATS: Binding = bind("s", "stats", 5, Keys::Listed(&[Key::Char('s')], Intent::Stats));
pub const PLAY_X: Binding =
    bind("x", "", 0, Keys::Listed(&[Key::Char('x')], Intent::PlayAs(Mark::X)));
pub const PLAY_O: Binding =
    bind("o", "", 0, Keys::Listed(&[Key::Char('o')], Intent::PlayAs(Mark::O)));
pub const CONTINUE: Binding =
    bind("c", "continue", 4, Keys::Listed(&[Key::Char('c')], Intent::Continue));

pub const OPEN: Binding = bind("g", "", 7, Keys::Listed(&[Key::Char('g')], Intent::Open));
pub const DISCARD: Binding =
    bind("Del", "discard", 3, Keys::Listed(&[Key::Delete, Key::Backspace], Intent::Discard));
pub const TEXT: Binding = bind("", "", 0, Keys::Text);
/// The catch-all binding for characters. It shadows the character keys of any binding listed after
/// it.
pub const OTHER: Binding = bind("", "", 0, Keys::AnyCharacter);

/// The key binding that matches any character, labelled "any key" in the footer.
pub const ANY_KEY: Binding = Binding { label: "any key", ..OTHER };
pub const WHY: Binding = bind("w", "why?", 3, Keys::Listed(&[Key::Char('w')], Intent::Why))
    .with_help("play out why a move was poor");

pub const COPY: Binding = bind("c", "", 6, Keys::Listed(&[Key::Char('c')], Intent::Copy))
    .with_help("copy the game, to send to a friend");
pub const SUMMARY: Binding =
    STATS.with_footer("summary", 4).with_help("each side's accuracy, slips, mistakes and blunders");
pub const ANALYSE: Binding =
    bind("a", "what if?", 3, Keys::Listed(&[Key::Char('a')], Intent::Analyse))
        .with_help("the analysis board: try your own moves from here");
pub const PLAY_ON: Binding =
    bind("p", "play on", 3, Keys::Listed(&[Key::Char('p')], Intent::PlayOn))
        .with_help("play on from here against the computer, as practice");
pub const NEXT_BEST: Binding =
    bind("Tab", "best", 4, Keys::Listed(&[Key::Char('\t')], Intent::NextBest))
        .with_help("go to the next of the best moves");
pub const NEXT_MISTAKE: Binding =
    bind("m", "mistake", 2, Keys::Listed(&[Key::Char('m')], Intent::NextMistake))
        .with_help("go to just before your next mistake");
pub const MISTAKES: Binding =
    bind("↑↓", "mistakes", 3, Keys::Arrows).with_help("the mistake before, or the one after");
pub const FIRST: Binding =
    bind("Home", "", 0, Keys::Listed(&[Key::Home], Intent::First)).with_help("the first move");
pub const LAST: Binding =
    bind("End", "", 0, Keys::Listed(&[Key::End], Intent::Last)).with_help("the last move");
pub const NUMBERS: Binding = bind("n", "", 7, Keys::Listed(&[Key::Char('n')], Intent::Numbers))
    .with_help("number the marks in the order of play");

impl Binding {
    pub const fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// Returns this binding with `word` as its name in the footer, and `rank` as its priority
    /// there. When space is short, the lowest ranks are kept.
    pub const fn with_footer(self, word: &'static str, rank: u8) -> Self {
        Self { word, rank, ..self }
    }

    /// Returns this binding, hidden from the footer unless `shown`. Its keys stay active, so that a
    /// screen can explain why the action is unavailable.
    pub const fn shown_if(self, shown: bool) -> Self {
        if shown { self } else { self.with_footer("", 0) }
    }

    pub fn intent_for(self, typed: Key) -> Option<Intent> {
        let key = match typed {
            Key::Char('\n') => Key::Enter,
            Key::Char(letter) => Key::Char(keyboards::latin(letter.to_lowercase().next()?)),
            other => other,
        };
        match self.keys {
            Keys::Text => (typed != Key::Enter && typed != Key::Esc).then_some(Intent::Edit(typed)),
            Keys::Listed(keys, intent) => keys.contains(&key).then_some(intent),
            Keys::Digits => {
                if let Key::Char(digit @ '1'..='9') = key {
                    Some(Intent::Digit(digit))
                } else {
                    None
                }
            }
            Keys::AnyCharacter => {
                if let Key::Char(other) = key {
                    Some(Intent::Other(other))
                } else {
                    None
                }
            }
            Keys::Arrows => {
                for direction in self.label.chars().filter_map(Direction::of_arrow) {
                    if key == Key::Arrow(direction) || key == Key::Char(direction.letter()) {
                        return Some(Intent::Move(direction));
                    }
                }
                None
            }
        }
    }

    /// Returns the intent of a click `column` columns into this binding's footer entry, or `None`
    /// if the entry is not clickable.
    pub fn intent_at(self, column: usize) -> Option<Intent> {
        match self.keys {
            Keys::Listed(_, intent) => Some(intent),
            Keys::Digits | Keys::AnyCharacter | Keys::Text => None,
            Keys::Arrows => {
                // A click on the word after the arrows counts as a click on the last arrow.
                let arrow = self.label.chars().take(column + 1).last()?;
                Direction::of_arrow(arrow).map(Intent::Move)
            }
        }
    }
}

/// Returns a hint for a character that has no action during a game. `has_digits` says whether moves
/// on this board are entered as digits.
pub fn hint_for(typed: char, has_digits: bool) -> String {
    // These are the unshifted characters of the digit row on French and Czech keyboards.
    if has_digits && "&é\"'(-è_ç§!+ěščřžýáí".contains(typed) {
        format!("Spots take the digits {DIGITS}: try it with Shift")
    } else if has_digits && typed.is_numeric() {
        format!("The spots are {DIGITS}")
    } else if typed.is_numeric() {
        format!("Press {GO_TO} to place by name")
    } else if REVIEW.label.starts_with(typed) {
        "The review comes when the game is over".into()
    } else {
        format!("That key does nothing. {HELP} shows the keys")
    }
}

/// Writes the binding's key label, such as `Enter`.
impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.label)
    }
}
