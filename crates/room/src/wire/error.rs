//! Refusals.

wire! {
    /// The body of every HTTP error under `/api`, and of the socket's `error`.
    #[derive(thiserror::Error)]
    #[error("{message}")]
    pub struct ApiError {
        pub code: ErrorCode,
        /// In English, for logs and programs. An app translates `code`.
        pub message: String,
        pub retry_after_ms: Option<u32>,
    }

    #[derive(Copy, Eq, thiserror::Error)]
    pub enum ErrorCode {
        #[error("the request is malformed")]
        BadRequest,
        #[error("the request is too large")]
        TooLarge,
        #[error("requests from another site are refused")]
        ForeignOrigin,
        #[error("there is no such thing")]
        NotFound,
        #[error("too many tries: wait a little")]
        RateLimited,
        #[error("the server is full: try again later")]
        ServerFull,
        #[error("the server has trouble with its database, so this may or may not have been done: check, and try again")]
        StorageUnavailable,
        #[error("log in, or start as a guest")]
        NotLoggedIn,
        #[error("this needs a registered account")]
        RegistrationRequired,
        #[error("this account is already registered")]
        AlreadyRegistered,
        #[error("a name is 3 to 20 letters, digits, _ or -")]
        InvalidName,
        #[error("that name, or one that looks like it, is taken")]
        NameTaken,
        #[error("a password is 8 to 128 characters")]
        InvalidPassword,
        #[error("the name, password or recovery code is wrong")]
        WrongCredentials,
        #[error("a PIN is 4 to 128 characters")]
        InvalidPin,
        #[error("the parent's PIN is wrong")]
        WrongPin,
        #[error("this account is banned")]
        Banned,
        #[error("parental controls have switched this off")]
        Restricted,
        #[error("a clock is 1 to 10,800 seconds, with an increment of at most 180")]
        InvalidClock,
        #[error("no game can start from that position")]
        InvalidPosition,
        #[error("a game from a custom position cannot be rated")]
        RatedCustomPosition,
        #[error("there is no room with that code")]
        RoomNotFound,
        #[error("both seats of that room are taken")]
        RoomFull,
        #[error("too many open rooms: close one first")]
        TooManyRooms,
        #[error("too many games at once: finish or leave one first")]
        TooManyGames,
        #[error("that challenge is no longer open")]
        ChallengeGone,
        #[error("you cannot play against yourself")]
        OwnChallenge,
        #[error("that player is not available")]
        OpponentUnavailable,
        #[error("there is no such game, or it is private")]
        GameNotFound,
        #[error("follow the game first")]
        NotFollowing,
        #[error("only the players can do that")]
        NotAPlayer,
        #[error("it is not your turn")]
        NotYourTurn,
        #[error("that move is not legal")]
        IllegalMove,
        #[error("the position has changed since")]
        Stale,
        #[error("the game is over")]
        GameOver,
        #[error("that cannot be done at this point of the game")]
        NotNow,
        #[error("a rated game has no takebacks")]
        RatedTakeback,
        #[error("that offer is no longer open")]
        NoOffer,
        #[error("that was offered a moment ago: play on first")]
        OfferTooSoon,
        #[error("only preset phrases can be sent here")]
        PresetsOnly,
        #[error("a message is 1 to 140 characters")]
        InvalidMessage,
        #[error("this game's chat is full")]
        ChatFull,
    }
}

impl ErrorCode {
    /// The error, with a more exact cause than the code gives.
    pub fn because(self, cause: impl std::fmt::Display) -> ApiError {
        ApiError { message: format!("{self}: {cause}"), ..self.into() }
    }
}

impl ApiError {
    pub fn rate_limited(retry_after_ms: u64) -> Self {
        Self { retry_after_ms: Some(retry_after_ms.try_into().unwrap_or(u32::MAX)), ..ErrorCode::RateLimited.into() }
    }
}

impl From<ErrorCode> for ApiError {
    fn from(code: ErrorCode) -> Self {
        Self { code, message: code.to_string(), retry_after_ms: None }
    }
}
