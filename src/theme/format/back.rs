//! The field of `theme.ron` that says where the picture of the cards' back is.

use std::fmt;

use serde::{
    Deserialize, Deserializer,
    de::{self, Error, MapAccess, value::MapAccessDeserializer},
};

use super::values::Count;

/// A file, or a part of one. A whole file can also be written as just its path.
#[derive(Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub(in crate::theme) struct Back {
    pub path: String,
    pub id: Option<String>,
    pub cell: Option<Cell>,
}

/// One of the equal parts of a picture, counting from 1.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::theme) struct Cell {
    pub column: Count<1, 100>,
    pub row: Count<1, 100>,
    pub columns: Count<1, 100>,
    pub rows: Count<1, 100>,
}

impl<'de> Deserialize<'de> for Back {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(PathOrFields)
    }
}

struct PathOrFields;

impl<'de> de::Visitor<'de> for PathOrFields {
    type Value = Back;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a path such as \"back.svg\", or (path: \"deck.svg\", id: \"back\")")
    }

    fn visit_str<E: Error>(self, path: &str) -> Result<Back, E> {
        Ok(Back { path: path.to_owned(), id: None, cell: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Back, A::Error> {
        let back = Back::deserialize(MapAccessDeserializer::new(fields))?;
        match back.cell {
            Some(_) if back.id.is_some() => {
                Err(Error::custom("expected an id or a cell, not both"))
            }
            Some(cell) if cell.column.0 > cell.columns.0 || cell.row.0 > cell.rows.0 => {
                Err(Error::custom("expected a cell within the columns and rows"))
            }
            _ => Ok(back),
        }
    }
}
