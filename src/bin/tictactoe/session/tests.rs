use super::*;
use crate::config::{BestOf, Opponent};

/// Executes `command`, and returns one word for each resulting event, separated by spaces.
fn event_names(session: &mut Session, settings: &Settings, command: Command) -> String {
    let word = |event: &Event| match event {
        Event::Opened => "opened",
        Event::Moved { .. } => "moved",
        Event::TakenBack { .. } => "taken-back",
        Event::Ended(_) => "ended",
        Event::FallbackStrategy(_) => "stand-in",
        Event::Think(_) => "think",
        Event::Store(writes) => match writes[0] {
            Write::RecordGame(_) => "record",
            Write::RemoveGame(_) => "remove",
            _ => "save",
        },
        Event::Friend(_) | Event::Connect(_) | Event::Send(_) | Event::HangUp => "link",
    };
    let events = session.handle(command, settings, &Profile::default()).unwrap();
    events.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn spot(name: &str) -> Cell {
    Game::default().parse_cell(name).unwrap()
}

#[test]
fn the_computer_is_asked_after_each_move_and_the_player_waits_for_it() {
    let settings = &Settings::default();
    let session = &mut Session::new(1);
    assert_eq!(event_names(session, settings, Command::NewGame), "opened");
    assert_eq!(event_names(session, settings, Command::Place(spot("5"))), "moved save think");
    assert_eq!(
        session.handle(Command::Place(spot("1")), settings, &Profile::default()).err(),
        Some(Refusal::NotYourTurn)
    );
    assert_eq!(event_names(session, settings, Command::ComputerMove(spot("1"))), "moved save");
    assert_eq!(event_names(session, settings, Command::Restart), "remove opened");
}

#[test]
fn a_result_is_recorded_before_it_is_told_and_a_match_goes_on() {
    let best_of = BestOf::new(3).unwrap();
    let settings = &Settings { opponent: Opponent::Friend, best_of, ..Settings::default() };
    let session = &mut Session::new(1);
    event_names(session, settings, Command::NewGame);
    let events = ["1", "4", "2", "5", "3"]
        .map(|name| event_names(session, settings, Command::Place(spot(name))));
    assert_eq!(events[4], "moved record ended");
    event_names(session, settings, Command::NewGame);
    assert_eq!((session.round().score.wins, session.round().opener()), ([1, 0], Mark::O));
}
