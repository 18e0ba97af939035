//! Progress bars, all of one look.

use indicatif::{ProgressBar, ProgressStyle};

pub fn bar(title: String, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {eta} left {msg}");
    ProgressBar::new(length).with_prefix(title).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
