//! Boards written as list literals, in any language.

mod lists;
mod rows;

use lists::{Flat, List};

use crate::chars::{
    after, before, has_word, head, is_punctuation, is_quote, last_line, tail, through, trim,
};
use crate::header::Header;
use crate::labels::{Label, leading_label};
use crate::reader::{Draft, Reader};
use crate::row::MAX_COUNT;
use crate::{Error, lines};

/// The items that a list is judged by.
const SAMPLE_ITEMS: usize = 16;

/// How much a list looks like a board and not like `[easy]` or `print("done")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    OneWord,
    Words,
    OneArgument,
    Commented,
    Board,
}

/// The board, if the text has it as a literal.
pub(crate) fn find<'a>(reader: &mut Reader<'a>) -> Result<Option<Draft<'a>>, Error> {
    let lists = join_rows(reader, lists::scan(reader)?);
    let ranked: Vec<_> = lists
        .iter()
        .filter_map(|list| Some((rank(reader, list)?, list)))
        .collect();
    let Some(best) = ranked.iter().map(|&(rank, _)| rank).max() else {
        return Ok(None);
    };
    let rivals: Vec<_> = ranked
        .iter()
        .filter(|&&(rank, _)| rank == best)
        .map(|&(_, list)| list)
        .collect();
    let list = rivals[0];

    let above = before(reader.text, list.text);
    let below = after(reader.text, list.text);
    let lead = last_line(above);
    let trail = below.split(['\n', '\r']).next().unwrap_or(below);
    let around = [before(above, lead), after(below, trail)];
    let rows_needed = if best == Rank::OneWord { 1 } else { 2 };
    if let Some(row) = around
        .iter()
        .find_map(|part| lines::plain_rows(reader, part, rows_needed))
    {
        return if best == Rank::Board {
            Err(reader.second_board(row))
        } else {
            Ok(None)
        };
    }
    if let Some(second) = rivals.get(1) {
        // `[A.A]` over `[B.B]` is rows in brackets.
        let are_lines = rivals
            .iter()
            .all(|list| list.flats[0].len() == 1 && list.flats[0].words == 1);
        return if best == Rank::OneWord || are_lines {
            Ok(None)
        } else {
            Err(reader.second_board(second.text))
        };
    }

    let lines_above = tail(around[0]).rsplit(['\n', '\r']).map(trim);
    let header = Header::before_literal(lead)
        .or_else(|| {
            Header::above(
                reader.text,
                lines_above.filter(|line| line.contains(char::is_alphanumeric)),
            )
        })
        .filter(|header| header.sides().is_some());
    let has_data = |text: &str| text.contains(|c| !is_punctuation(c));
    for part in around
        .into_iter()
        .chain([trail])
        .filter(|part| has_data(part))
    {
        if header.is_none_or(|header| header.text != trim(part)) {
            reader.skip(part);
        }
    }
    if lead.matches(is_quote).count() > 2 * usize::from(lead.contains(':')) + 1 {
        reader.skip(lead);
    }
    rows::note_comments(reader, list);
    Ok(Some(Draft {
        rows: rows::rows(reader, list, header)?,
        header,
        ..Draft::default()
    }))
}

fn rank(reader: &Reader<'_>, list: &List<'_>) -> Option<Rank> {
    let alphabet = &reader.alphabet;
    let first = list.flats.iter().find(|flat| flat.len() > 0)?;
    let lead = last_line(before(reader.text, list.text));
    let sample: Vec<_> = first.items().cells().take(SAMPLE_ITEMS).collect();
    let is_foreign = |item: &&str| !alphabet.mostly_lists(item);
    if leading_label(lead)
        .is_some_and(|(label, rest)| label == Label::Answer && trim(rest).is_empty())
        || !alphabet.is_open() && !list.is_nested && sample.iter().all(is_foreign)
    {
        return None;
    }
    let is_message = |item: &&str| {
        item.contains("\\n")
            || item.contains(' ') && has_word(item)
            || item.chars().all(is_punctuation)
    };
    let rank = match (first.strings, first.words) {
        _ if list.is_nested => Rank::Board,
        (0, _) if first.is_round() => return None,
        (0, 1) if !alphabet.is_run_of_cells(sample.first()?) => Rank::OneWord,
        (0, _) if !first.has_commas && has_word(first.inside()) => Rank::OneWord,
        (0, _) => Rank::Words,
        _ if sample.iter().all(is_message) => return None,
        (1, _) if first.is_round() => Rank::OneArgument,
        _ => Rank::Board,
    };
    Some(if first.margin.is_some() {
        rank.min(Rank::Commented)
    } else {
        rank
    })
}

/// Rows printed one after another, or added by one statement each, are a list without brackets.
fn join_rows<'a>(reader: &Reader<'a>, lists: Vec<List<'a>>) -> Vec<List<'a>> {
    let text = reader.text;
    let statement = |flat: &Flat<'_>| {
        let lead = last_line(before(text, flat.text));
        lead.chars()
            .filter(|c| !c.is_ascii_digit() && !c.is_whitespace())
    };
    let mut joined: Vec<List<'a>> = Vec::new();
    let mut may_grow = false;
    for list in lists {
        let is_row = !list.is_nested && is_one_row(reader, &list.flats[0]);
        if let Some(last) = joined.last_mut().filter(|_| may_grow && is_row) {
            let previous = last.flats[last.flats.len() - 1];
            let next = list.flats[0];
            let gap = before(after(text, previous.text), next.text);
            let line_ends = gap.matches('\n').count().max(gap.matches('\r').count());
            if gap.chars().all(is_punctuation) && line_ends < 2
                || line_ends == 1 && statement(&previous).eq(statement(&next))
            {
                last.text = through(text, last.text, next.text);
                last.flats.push(next);
                last.is_nested = true;
                continue;
            }
        }
        may_grow = is_row;
        joined.push(list);
    }
    joined
}

/// Whether `flat` holds the cells of a row, and not the rows of a board or a remark.
fn is_one_row(reader: &Reader<'_>, flat: &Flat<'_>) -> bool {
    if flat.len() < 2 {
        return flat.strings == 1
            && flat.is_round()
            && !(flat.inside().contains(' ') && has_word(flat.inside()));
    }
    let is_row = |item: &str| {
        let are_capitals = item.len() > 1 && item.bytes().all(|byte| byte.is_ascii_uppercase());
        are_capitals || reader.alphabet.is_run_of_cells(item)
    };
    let is_remark =
        flat.strings == 0 && flat.is_round() && (!flat.has_commas || has_word(head(flat.inside())));
    !is_remark && !flat.items().cells().take(MAX_COUNT).any(is_row)
}
