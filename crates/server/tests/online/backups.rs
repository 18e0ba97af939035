//! The backups that a server makes by itself.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dama_server::Admin;
use dama_trial::PATIENCE;

use super::*;

fn backups(data: &Path, kind: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(data.join("backups")).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(kind)).map(|entry| entry.path()).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_missed_night_is_made_up_for_and_a_game_goes_on_from_that_backup() -> Result<()> {
    let site = Site::start().await?;
    let mut game = site.public_game(RATED).await?;
    game.open().await?;
    drop(site.stop);
    let closing = async { tokio::try_join!(game.white.socket.closing(), game.black.socket.closing()) };
    let (stopped, closed) = tokio::join!(site.running, closing);
    stopped?;
    closed?;
    // Whatever it has made so far would be from before the game.
    backups(site.folder.path(), "nightly").iter().try_for_each(fs::remove_file)?;

    let site = Site::in_folder(site.folder, |_| {}).await?;
    let made = async {
        loop {
            match backups(site.folder.path(), "nightly").pop() {
                Some(file) => break file,
                None => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
    };
    let backup = tokio::time::timeout(PATIENCE, made).await?;
    #[cfg(unix)]
    for path in [&backup, &site.folder.path().join("backups")] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata()?) & 0o077, 0, "{path:?}");
    }

    let folder = tempfile::tempdir()?;
    fs::copy(backup, folder.path().join("dama.sqlite"))?;
    let restored = Site::in_folder(folder.into(), |_| {}).await?;
    game.white = User::connect(game.white.client.at(restored.address)).await?;
    game.black = User::connect(game.black.client.at(restored.address)).await?;
    for user in [&mut game.white, &mut game.black] {
        assert_eq!(user.socket.follow(&game.id, None).await?.moves, ["a3-a4", "h6-h5"]);
    }
    assert_eq!(game.act(Color::White, 2, mv("a4-a5")).await?, None);
    assert_eq!(game.act(Color::Black, 3, Action::Resign).await?, None);
    assert_eq!(game.white.client.get::<Account>("/api/me").await?.ratings[0].rating, 1520);
    Ok(())
}

#[tokio::test(flavor = "multi_thread")]
async fn dama_admin_backs_up_before_it_migrates() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("dama.sqlite"), include_bytes!("../fixtures/site-4.sqlite"))?;
    Admin::open(&Database::Sqlite(folder.path().into())).await?.close().await;
    assert_eq!(backups(folder.path(), "before-migration-5_").len(), 1);
    Ok(())
}
