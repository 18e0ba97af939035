//! A preview's words. A language is added by adding it to [`LANGUAGES`].

use dama_room::wire::{Color, EndReason, Outcome, Player, PlayerKind, TimeControl, Variant};

use super::subject::{Kind, Subject};

/// `{}` stands for a name or a number.
pub struct Texts {
    /// As the app puts it into a link.
    pub language: &'static str,
    pub locale: &'static str,
    /// `ltr` or `rtl`.
    pub direction: &'static str,
    pub open: &'static str,
    pub picture: &'static str,
    general_title: &'static str,
    general_description: &'static str,
    invited_by: &'static str,
    invited: &'static str,
    online_game: &'static str,
    guest: &'static str,
    deleted: &'static str,
    turkish: &'static str,
    dameo: &'static str,
    dameo_diagonal: &'static str,
    minutes: &'static str,
    seconds: &'static str,
    no_clock: &'static str,
    /// The plural form for this many days a move.
    days: fn(u32) -> &'static str,
    rated: &'static str,
    casual: &'static str,
    no_account: &'static str,
    playing: &'static str,
    white_won: &'static str,
    black_won: &'static str,
    draw: &'static str,
    aborted: &'static str,
}

/// The first is for a link that names none of them.
static LANGUAGES: [Texts; 3] = [
    Texts {
        language: "en",
        locale: "en_GB",
        direction: "ltr",
        open: "Open in Dama",
        picture: "A wooden draughts board with its pieces",
        general_title: "A game on Dama",
        general_description: "Turkish draughts and Dameo on a wooden board. Nothing to install.",
        invited_by: "{} invites you to a game",
        invited: "You are invited to a game",
        online_game: "An online game",
        guest: "Guest",
        deleted: "Former player",
        turkish: "Turkish draughts",
        dameo: "Dameo",
        dameo_diagonal: "Dameo with diagonal captures",
        minutes: "{} min",
        seconds: "{} s",
        no_clock: "No clock",
        days: |days| if days == 1 { "{} day a move" } else { "{} days a move" },
        rated: "Rated",
        casual: "Casual",
        no_account: "No account needed",
        playing: "Watch the game",
        white_won: "White won",
        black_won: "Black won",
        draw: "Draw",
        aborted: "Aborted",
    },
    Texts {
        language: "tr",
        locale: "tr_TR",
        direction: "ltr",
        open: "Dama’da aç",
        picture: "Taşlarıyla ahşap bir dama tahtası",
        general_title: "Dama’da bir oyun",
        general_description: "Ahşap tahtada Türk daması ve Dameo. Kurulum gerekmez.",
        invited_by: "{} sizi oyuna davet ediyor",
        invited: "Bir oyuna davetlisiniz",
        online_game: "Çevrim içi bir oyun",
        guest: "Misafir",
        deleted: "Eski oyuncu",
        turkish: "Türk daması",
        dameo: "Dameo",
        dameo_diagonal: "Dameo (çapraz alma)",
        minutes: "{} dk",
        seconds: "{} sn",
        no_clock: "Süresiz",
        days: |_| "Hamle başına {} gün",
        rated: "Puanlı",
        casual: "Puansız",
        no_account: "Hesap gerekmez",
        playing: "Oyunu izleyin",
        white_won: "Beyaz kazandı",
        black_won: "Siyah kazandı",
        draw: "Berabere",
        aborted: "İptal edildi",
    },
    Texts {
        language: "ar",
        locale: "ar_AR",
        direction: "rtl",
        open: "افتح في Dama",
        picture: "رقعة دامة خشبية بأحجارها",
        general_title: "مباراة على Dama",
        general_description: "الدامة التركية وداميو على رقعة خشبية. لا حاجة إلى تثبيت.",
        invited_by: "دعوة إلى مباراة من {}",
        invited: "لديك دعوة إلى مباراة",
        online_game: "مباراة عبر الإنترنت",
        guest: "ضيف",
        deleted: "لاعب سابق",
        turkish: "الدامة التركية",
        dameo: "داميو",
        dameo_diagonal: "داميو بالأكل القطري",
        minutes: "{} د",
        seconds: "{} ث",
        no_clock: "بلا ساعة",
        days: |days| match days {
            1 => "يوم لكل نقلة",
            2 => "يومان لكل نقلة",
            3..=10 => "{} أيام لكل نقلة",
            _ => "{} يومًا لكل نقلة",
        },
        rated: "مصنّفة",
        casual: "ودّية",
        no_account: "لا حاجة إلى حساب",
        playing: "شاهد المباراة",
        white_won: "فاز الأبيض",
        black_won: "فاز الأسود",
        draw: "تعادل",
        aborted: "أُلغيت",
    },
];

fn fill(text: &str, value: impl ToString) -> String {
    text.replacen("{}", &value.to_string(), 1)
}

impl Texts {
    pub fn of(language: Option<&str>) -> &'static Self {
        LANGUAGES.iter().find(|texts| Some(texts.language) == language).unwrap_or(&LANGUAGES[0])
    }

    pub fn title(&self, subject: Option<&Subject>) -> String {
        match subject.map(|subject| &subject.kind) {
            None => self.general_title.into(),
            Some(Kind::Invitation { host: Some(Player { name: Some(name), .. }) }) => {
                self.with_names(self.invited_by, &[name])
            }
            Some(Kind::Invitation { .. }) => self.invited.into(),
            Some(Kind::Game { players: Some(players), .. }) => {
                self.with_names("{} – {}", &[self.name(&players.white), self.name(&players.black)])
            }
            Some(Kind::Game { players: None, .. }) => self.online_game.into(),
        }
    }

    pub fn description(&self, subject: Option<&Subject>) -> String {
        let Some(Subject { settings, days, kind, .. }) = subject else { return self.general_description.into() };
        let game = match settings.variant {
            Variant::Turkish => self.turkish,
            Variant::Dameo => self.dameo,
            Variant::DameoDiagonal => self.dameo_diagonal,
        };
        let clock = match (days, settings.clock) {
            (Some(days), _) => fill((self.days)(*days), days),
            (None, Some(clock)) => self.clock(clock),
            (None, None) => self.no_clock.into(),
        };
        let rest = match kind {
            Kind::Invitation { .. } => vec![if settings.rated { self.rated } else { self.no_account }],
            Kind::Game { outcome, .. } => {
                vec![if settings.rated { self.rated } else { self.casual }, self.state(*outcome)]
            }
        };
        [vec![game, &clock], rest].concat().join(" · ")
    }

    /// A chat app gives a line the direction of its first letter. So where any of it runs right to left, a mark sets
    /// the direction, and each name is isolated. No name holds a brace.
    fn with_names(&self, text: &str, names: &[&str]) -> String {
        let has_rtl_name = names.iter().any(|name| name.contains(|c| ('\u{590}'..='\u{8ff}').contains(&c)));
        let (mark, open, close) = match self.direction {
            "rtl" => ("\u{200f}", "\u{2068}", "\u{2069}"),
            _ if has_rtl_name => ("\u{200e}", "\u{2068}", "\u{2069}"),
            _ => ("", "", ""),
        };
        names.iter().fold(format!("{mark}{text}"), |line, name| fill(&line, format!("{open}{name}{close}")))
    }

    fn name<'a>(&self, player: &'a Player) -> &'a str {
        player.name.as_deref().unwrap_or(if player.kind == PlayerKind::Deleted { self.deleted } else { self.guest })
    }

    fn clock(&self, TimeControl { initial_seconds: initial, increment_seconds: increment }: TimeControl) -> String {
        let start = if initial % 60 == 0 { fill(self.minutes, initial / 60) } else { fill(self.seconds, initial) };
        if increment == 0 { start } else { format!("{start} + {}", fill(self.seconds, increment)) }
    }

    fn state(&self, outcome: Option<Outcome>) -> &'static str {
        match outcome {
            None => self.playing,
            Some(Outcome { reason: EndReason::Aborted, .. }) => self.aborted,
            Some(Outcome { winner: Some(Color::White), .. }) => self.white_won,
            Some(Outcome { winner: Some(Color::Black), .. }) => self.black_won,
            Some(Outcome { winner: None, .. }) => self.draw,
        }
    }
}

#[test]
fn days_have_their_plural_forms() {
    let days = |language, days| fill((Texts::of(Some(language)).days)(days), days);
    assert_eq!([1, 3].map(|count| days("en", count)), ["1 day a move", "3 days a move"]);
    assert_eq!([1, 7, 14].map(|count| days("ar", count)), ["يوم لكل نقلة", "7 أيام لكل نقلة", "14 يومًا لكل نقلة"]);
}
