//! An online game as PDN.

use dama_rules::pdn::{GameResult, Ply, Record};
use time::UtcDateTime;

use crate::wire::{ApiError, Color, EndReason, ErrorCode, GameRecord, PlayerKind};

impl GameRecord {
    pub fn pdn(&self) -> Result<String, ApiError> {
        self.pdn_with(Vec::new())
    }

    /// With tags that come first, and replace the game's own of the same names.
    #[doc(hidden)]
    pub fn pdn_with(&self, mut tags: Vec<(String, String)>) -> Result<String, ApiError> {
        let mut position = self.info.settings.start()?;
        let mut record = Record::new(position);
        for text in &self.moves {
            let mv = position.parse_move(text).map_err(|error| ErrorCode::IllegalMove.because(error))?;
            record.main_line.plies.push(Ply::new(mv));
            position = position.play_unchecked(mv);
        }
        let counted = self.outcome.filter(|outcome| outcome.reason != EndReason::Aborted);
        record.result = counted.map(|outcome| match outcome.winner {
            Some(Color::White) => GameResult::Win(dama_rules::Color::White),
            Some(Color::Black) => GameResult::Win(dama_rules::Color::Black),
            None => GameResult::Draw,
        });
        let own: Vec<_> = self.tags().into_iter().filter(|own| tags.iter().all(|given| given.0 != own.0)).collect();
        tags.extend(own);
        record.tags = tags;
        Ok(record.to_string())
    }

    fn tags(&self) -> Vec<(String, String)> {
        let settings = &self.info.settings;
        let event = if settings.rated { "Rated online game" } else { "Casual online game" };
        let mut tags = vec![("Event".into(), event.into()), ("Date".into(), date(self.info.started_at))];
        for (color, side) in [(Color::White, "White"), (Color::Black, "Black")] {
            let player = &self.info.players[color];
            let nameless = if player.kind == PlayerKind::Guest { "Guest" } else { "?" };
            tags.push((side.into(), player.name.clone().unwrap_or_else(|| nameless.into())));
            tags.extend(player.rating.map(|rating| (format!("{side}Rating"), rating.to_string())));
        }
        let control = settings.clock.map(|clock| format!("{}+{}", clock.initial_seconds, clock.increment_seconds));
        tags.extend(control.map(|control| ("TimeControl".into(), control)));
        tags
    }
}

/// The day in UTC, as PDN writes it.
pub fn date(millis: i64) -> String {
    let moment = UtcDateTime::from_unix_timestamp(millis.max(0) / 1000).unwrap_or(UtcDateTime::MAX);
    format!("{}.{:02}.{:02}", moment.year(), u8::from(moment.month()), moment.day())
}

#[test]
fn a_date_is_the_day_in_utc() {
    let dates = [-1, 951_868_799_999, 951_868_800_000, 4_107_542_400_000, i64::MAX].map(date);
    assert_eq!(dates, ["1970.01.01", "2000.02.29", "2000.03.01", "2100.03.01", "9999.12.31"]);
}
