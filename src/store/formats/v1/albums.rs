//! The format of `albums.json`, which stores the albums' order and covers.

use serde::{Deserialize, Serialize};

use crate::store::album_record::AlbumRecord;

#[derive(Serialize, Deserialize)]
pub struct Albums {
    version: u32,
    albums: Vec<Album>,
}

#[derive(Serialize, Deserialize)]
struct Album {
    name: String,
    rank: Option<usize>,
    cover: Option<u64>,
    folders: Vec<String>,
}

impl From<Vec<AlbumRecord>> for Albums {
    fn from(records: Vec<AlbumRecord>) -> Albums {
        let album =
            |AlbumRecord { name, rank, cover, folders }| Album { name, rank, cover, folders };
        Albums { version: 1, albums: records.into_iter().map(album).collect() }
    }
}

impl From<Albums> for Vec<AlbumRecord> {
    fn from(file: Albums) -> Vec<AlbumRecord> {
        let record =
            |Album { name, rank, cover, folders }| AlbumRecord { name, rank, cover, folders };
        file.albums.into_iter().map(record).collect()
    }
}
