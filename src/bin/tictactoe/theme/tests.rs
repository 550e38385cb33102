use anstyle::{Ansi256Color, RgbColor};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

use super::*;

/// Common terminal palettes by name, in hex: foreground, background, then ANSI colours from 0.
const PALETTES: [(&str, &str); 8] = [
    (
        "xterm",
        "000000 ffffff 000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff",
    ),
    (
        "Linux",
        "aaaaaa 000000 000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    ),
    ("xterm, reversed", "ffffff 000000 000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5"),
    ("Solarized Dark", "839496 002b36 073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5"),
    ("Solarized Light", "657b83 fdf6e3 073642 dc322f 859900 b58900 268bd2 d33682 2aa198 eee8d5"),
    ("Gruvbox", "ebdbb2 282828 282828 cc241d 98971a d79921 458588 b16286 689d6a a89984"),
    ("Tango", "d3d7cf 2e3436 2e3436 cc0000 4e9a06 c4a000 3465a4 75507b 06989a d3d7cf"),
    ("Campbell", "cccccc 0c0c0c 0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc"),
];
const TONES: [Tone; 9] = [
    Tone::Text,
    Tone::Strong,
    Tone::Accent,
    Tone::Warning,
    Tone::X,
    Tone::O,
    Tone::Advice,
    Tone::Quiet,
    Tone::Grid,
];

/// Returns the WCAG contrast ratio of `tone` on a terminal with `palette`. Faint text is modelled
/// as halfway to the background.
fn contrast(theme: &Theme, tone: Tone, depth: Depth, palette: &str) -> f64 {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
    buffer.set_style(buffer.area, theme.palette.style(tone));
    theme.palette.reduce(&mut buffer, depth);
    let own = |place: u8| {
        let hex = palette.split(' ').nth(place.into()).unwrap();
        let [_, r, g, b] = u32::from_str_radix(hex, 16).unwrap().to_be_bytes();
        RgbColor(r, g, b)
    };
    let shown = |colour, default| {
        let RgbColor(r, g, b) = match colour {
            Color::Reset => own(default),
            Color::Red => own(3),
            Color::Green => own(4),
            Color::Cyan => own(8),
            Color::Indexed(index @ ..16) => own(2 + index),
            Color::Indexed(index) => {
                anstyle_lossy::xterm_to_rgb(Ansi256Color(index), anstyle_lossy::palette::VGA)
            }
            Color::Rgb(r, g, b) => RgbColor(r, g, b),
            other => panic!("{other} is not known to be safe"),
        };
        [r, g, b].map(f64::from)
    };
    let cell = &buffer.content[0];
    let mut fg = shown(cell.fg, 0);
    let bg = shown(cell.bg, 1);
    if cell.modifier.contains(Modifier::DIM) {
        fg = [0, 1, 2].map(|channel| fg[channel].midpoint(bg[channel]));
    }
    let fg = luminance(fg) + 0.05;
    let bg = luminance(bg) + 0.05;
    fg.max(bg) / fg.min(bg)
}

fn luminance(rgb: [f64; 3]) -> f64 {
    let [r, g, b] = rgb.map(|channel| ((channel / 255.0 + 0.055) / 1.055).powf(2.4));
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

/// Returns the minimum WCAG contrast ratio for `tone` in a built-in theme other than the default.
fn min_contrast(theme: &Theme, tone: Tone, depth: Depth) -> f64 {
    if tone == Tone::Grid {
        2.0
    } else if depth == Depth::Sixteen {
        3.0
    } else if theme.name == "contrast" {
        7.0
    } else {
        4.0
    }
}

#[test]
fn every_built_in_theme_parses() {
    for BuiltIn { name, source } in BUILT_IN {
        assert_eq!(Palette::parse(source).err(), None, "{name}");
    }
}

#[test]
fn the_default_theme_can_be_read_on_the_common_palettes() {
    for (name, palette) in PALETTES {
        for tone in TONES {
            let is_for_words =
                matches!(tone, Tone::Text | Tone::Strong | Tone::Accent | Tone::Warning);
            let least = if is_for_words { 4.0 } else { 1.8 };
            let ratio = contrast(&Theme::default(), tone, Depth::Indexed, palette);
            assert!(ratio >= least, "{tone:?} on {name}: {ratio}");
        }
    }
}

#[test]
fn every_designed_theme_can_be_read_at_every_depth() {
    for theme in &Theme::all()[1..] {
        for depth in [Depth::NoColour, Depth::Sixteen, Depth::Indexed, Depth::TrueColour] {
            for tone in TONES {
                for (name, palette) in &PALETTES[..2] {
                    let ratio = contrast(theme, tone, depth, palette);
                    assert!(
                        ratio >= min_contrast(theme, tone, depth),
                        "{} {tone:?} at {depth:?} on {name}: {ratio}",
                        theme.name
                    );
                }
            }
        }
    }
}

#[test]
fn the_depth_follows_terminfo_and_distrusts_an_inherited_claim() {
    for (term, colours, claim, depth) in [
        ("vt100", Some(0), false, Depth::NoColour),
        ("xterm-mono", None, true, Depth::NoColour),
        ("vte-256color", None, false, Depth::Indexed),
        ("xterm", Some(8), false, Depth::Sixteen),
        ("xterm", Some(8), true, Depth::TrueColour),
        ("linux", Some(8), true, Depth::Sixteen),
        ("screen", Some(8), true, Depth::Indexed),
    ] {
        assert_eq!(Depth::of(term, colours, claim, term == "screen"), depth, "{term}");
    }
}

#[test]
fn an_error_in_a_theme_names_its_line() {
    let error = |source| Palette::parse(source).unwrap_err();
    assert!(
        error("x = \"red\"\no = \"reddish\"").starts_with("line 2: \"reddish\" is not a colour")
    );
    assert!(error("cross = \"red\"").starts_with("line 1: unknown field `cross`, expected one of"));
}
