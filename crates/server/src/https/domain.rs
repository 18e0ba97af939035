//! The name that a certificate is for.

use std::fmt;
use std::net::IpAddr;
use std::str::FromStr;

use reqwest::Url;

/// In lower case and in ASCII, as certificates and the `Host` header have it.
#[derive(Clone, Debug)]
pub struct Domain(String);

impl Domain {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `host` may have a port.
    pub fn is_host(&self, host: &str) -> bool {
        let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
        name.eq_ignore_ascii_case(&self.0)
    }
}

impl fmt::Display for Domain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Domain {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const IS_ADDRESS: &str = "that is an IP address, and a certificate needs a name, such as dama.example";
        const MALFORMED: &str = "expected one domain name, of letters, digits, hyphens and dots, such as dama.example";
        if text.trim_matches(['[', ']']).parse::<IpAddr>().is_ok() {
            return Err(IS_ADDRESS);
        } else if text.contains(['/', ':']) {
            return Err("give the name alone, with no https://, port or path, such as dama.example");
        } else if text.contains(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && !".-".contains(c)) {
            return Err(MALFORMED);
        }
        // This writes a name such as kulüp.example in Punycode.
        let url = Url::parse(&format!("https://{text}")).map_err(|_| MALFORMED)?;
        let name = url.domain().ok_or(IS_ADDRESS)?;
        let name = name.strip_suffix('.').unwrap_or(name);
        let is_label = |label: &str| {
            let is_plain = label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
            is_plain && (1..=63).contains(&label.len()) && label.trim_matches('-') == label
        };
        if name.len() > 253 || !name.split('.').all(is_label) {
            Err(MALFORMED)
        } else if !name.contains('.') {
            Err("a certificate needs a whole name with a dot in it, such as dama.example")
        } else {
            Ok(Self(name.into()))
        }
    }
}

#[test]
fn a_name_is_normalised_or_refused_with_its_fault() {
    let read = |text: &str| text.parse::<Domain>().map(|domain| domain.0);
    assert_eq!(read("Dama.Example."), Ok("dama.example".into()));
    assert_eq!(read("bücher.example"), Ok("xn--bcher-kva.example".into()));
    let long = format!("{}.example", "a".repeat(64));
    let refused = [
        ("IP address", &["192.0.2.1", "::1", "[::1]", "0x7f.1"][..]),
        ("name alone", &["https://dama.example", "dama.example:443", "dama.example/", "../x.example"]),
        ("with a dot", &["localhost"]),
        ("one domain", &["", ".", "*.dama.example", "a.example,b.example", "a..example", "-a.example", "a b.c", &long]),
    ];
    for (fault, texts) in refused {
        texts.iter().for_each(|text| assert!(read(text).is_err_and(|error| error.contains(fault)), "{text}"));
    }
}
