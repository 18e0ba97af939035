//! Why an order failed, in words that say what to do.

use std::time::Duration;

use instant_acme::Error;

use crate::outgoing;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Dns,
    ClosedPort,
    OtherServer,
    Caa,
    RateLimit,
    Name,
    Contact,
    Unreachable,
    Untrusted,
    NotAcme,
    Clock,
    Disk,
    Authority,
}

pub struct Failure {
    pub cause: Cause,
    /// The authority's own words, or the system's.
    pub detail: String,
    /// How long the authority has asked to be left alone.
    pub wait: Option<Duration>,
}

impl Cause {
    pub fn advice(self) -> &'static str {
        match self {
            Self::Dns => {
                "DNS has no usable address for the domain. Point its A record, and any AAAA record, at this \
                 computer's public address; a new record can take some hours to be seen"
            }
            Self::ClosedPort => {
                "Port 443 seems to be closed. Open it in the firewall, or forward it from the router, and check that \
                 the domain's A and AAAA records are this computer's"
            }
            Self::OtherServer => {
                "Another server answers on port 443 of the domain. Point its DNS records straight at this computer, \
                 with no proxy or CDN in between"
            }
            Self::Caa => "A CAA record in the domain's DNS forbids this certificate authority. Change or remove it",
            Self::RateLimit => {
                "The certificate authority's rate limit has been reached. Wait, and keep the data folder between starts"
            }
            Self::Name => "The certificate authority refuses this domain name. It must be a public name that you own",
            Self::Contact => "The certificate authority refuses the contact. Correct --acme-contact, or leave it out",
            Self::Unreachable => {
                "The certificate authority cannot be reached. Check this computer's internet connection and DNS, and \
                 any --acme-directory"
            }
            Self::Untrusted => {
                "The certificate authority's own certificate is not trusted. Check this computer's clock and its \
                 ca-certificates package, or give --acme-root"
            }
            Self::NotAcme => "The answer is not a certificate authority's. It may be down, or --acme-directory wrong",
            Self::Clock => "The new certificate looks old already. This computer's clock is probably wrong",
            Self::Disk => "The data folder cannot be written to. The disk may be full",
            Self::Authority => "The certificate authority did not complete the order. Its reason is in the log",
        }
    }

    fn of(error: &Error, detail: &str) -> Self {
        match (kind_of(error), error) {
            (Some("dns"), _) => Self::Dns,
            // Pebble gives these two under other types than Let's Encrypt does.
            (Some(_), _) if detail.contains("Could not resolve") => Self::Dns,
            (Some(_), _) if detail.contains("Failed to connect") => Self::ClosedPort,
            (Some("connection"), _) => Self::ClosedPort,
            (Some("tls" | "unauthorized" | "incorrectResponse"), _) => Self::OtherServer,
            (Some("caa"), _) => Self::Caa,
            (Some("rateLimited"), _) => Self::RateLimit,
            (Some("rejectedIdentifier" | "unsupportedIdentifier"), _) => Self::Name,
            (Some("invalidContact" | "unsupportedContact"), _) => Self::Contact,
            (_, Error::Json(_)) => Self::NotAcme,
            // rustls's error lies inside I/O errors, which do not give it as their source.
            (_, Error::Other(_)) if detail.contains("invalid peer certificate") => Self::Untrusted,
            (_, Error::Other(error)) if error.is::<reqwest::Error>() => Self::Unreachable,
            _ => Self::Authority,
        }
    }
}

impl Failure {
    pub fn new(cause: Cause, detail: impl ToString) -> Self {
        Self { cause, detail: detail.to_string(), wait: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let detail = outgoing::causes(&error);
        Self::new(Cause::of(&error, &detail), detail)
    }
}

/// One of the types in RFC 8555, section 6.7, if the authority has named one.
pub fn kind_of(error: &Error) -> Option<&str> {
    let Error::Api(problem) = error else { return None };
    let specific = problem.subproblems.first().and_then(|problem| problem.r#type.as_deref());
    specific.or(problem.r#type.as_deref())?.strip_prefix("urn:ietf:params:acme:error:")
}

/// The `https` suite has those that Pebble can give.
#[test]
fn a_problem_is_read_by_its_most_specific_type() {
    let urn = |kind: &str| format!("urn:ietf:params:acme:error:{kind}");
    let cause = |problem| Failure::from(Error::Api(serde_json::from_value(problem).unwrap())).cause;
    let kinds = ["dns", "connection", "caa", "tls", "rejectedIdentifier", "serverInternal"];
    let causes = kinds.map(|kind| cause(serde_json::json!({"type": urn(kind)})));
    assert_eq!(causes, [Cause::Dns, Cause::ClosedPort, Cause::Caa, Cause::OtherServer, Cause::Name, Cause::Authority]);
    assert_eq!(cause(serde_json::json!({"type": urn("compound"), "subproblems": [{"type": urn("caa")}]})), Cause::Caa);
    assert_eq!(cause(serde_json::json!({})), Cause::Authority);
}
