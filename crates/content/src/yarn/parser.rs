//! Reads a script's nodes and statements, a line at a time.

use super::{
    expression::Cursor,
    fault::{ScriptFault, Span, fault},
    syntax::{
        Block, Declaration, Destination, EnumDeclaration, Expr, ExprKind, Gate, Line, Passage,
        Script, Step, StepKind, Word,
    },
    words,
};
use crate::{Operator, did_you_mean};

/// How deep options and blocks may nest.
const MOST_NESTING: usize = 64;
const LONGEST_LINE_BYTES: usize = 16 << 10;
const TAB_WIDTH: usize = 8;
/// The commands that end a block, or a clause of one.
const BLOCK_ENDS: [&str; 7] =
    ["elseif", "else", "endif", "endonce", "endenum", "case", "endtogether"];
const ASSIGNMENTS: [(&str, Operator); 5] = [
    ("+=", Operator::Add),
    ("-=", Operator::Subtract),
    ("*=", Operator::Multiply),
    ("/=", Operator::Divide),
    ("%=", Operator::Remainder),
];

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
struct Row<'a> {
    /// Its text after the indentation.
    cursor: Cursor<'a>,
    indent: usize,
    number: usize,
    /// The widest of the blank lines just above it, if there are any.
    blank_above: Option<usize>,
}

struct Parser<'a> {
    rows: Vec<Row<'a>>,
    next: usize,
    depth: usize,
    script: Script,
}

pub(crate) fn parse(text: &str) -> Result<Script, ScriptFault> {
    let mut parser = Parser { rows: rows(text)?, next: 0, depth: 0, script: Script::default() };
    while let Some(mut row) = parser.peek()
        && row.cursor.rest.starts_with('#')
    {
        parser.script.tags.extend(words::hashtags(&mut row.cursor)?);
        parser.next += 1;
    }
    while let Some(first) = parser.peek() {
        let passage = parser.passage(&first.span())?;
        parser.script.passages.push(passage);
    }
    if parser.script.passages.is_empty() {
        let help = "a node is `title: Start`, then `---`, its lines, and `===`".to_owned();
        return Err(fault(&(0..0), "this script has no nodes").with_help(help));
    }
    Ok(parser.script)
}

fn rows(text: &str) -> Result<Vec<Row<'_>>, ScriptFault> {
    let mut rows = Vec::new();
    let mut at = 0;
    let mut blank_above = None;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if line.len() > LONGEST_LINE_BYTES {
            return Err(fault(
                &(at..at),
                format!("a line may have at most {LONGEST_LINE_BYTES} bytes"),
            ));
        }
        let mut cursor = Cursor::new(line.trim_end_matches(['\r', '\n']), at);
        let margin = cursor.advance(cursor.rest.len() - cursor.rest.trim_start().len());
        let indent = margin.chars().map(|space| if space == '\t' { TAB_WIDTH } else { 1 }).sum();
        at += line.len();
        if cursor.rest.is_empty() {
            blank_above = blank_above.max(Some(indent));
        } else if !cursor.rest.starts_with("//") {
            rows.push(Row { cursor, indent, number, blank_above: blank_above.take() });
        }
    }
    Ok(rows)
}

impl<'a> Row<'a> {
    fn span(&self) -> Span {
        self.cursor.at..self.cursor.at + self.cursor.rest.trim_end().len()
    }

    /// What follows `<<keyword`, if the row begins so.
    fn after(&self, keyword: &str) -> Option<Cursor<'a>> {
        let mut cursor = self.cursor;
        if cursor.eat("<<") && cursor.eat(keyword) { Some(cursor) } else { None }
    }
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<Row<'a>> {
        self.rows.get(self.next).copied()
    }

    /// Takes the next row if it is the command `keyword`, and returns the rest of it.
    fn take(&mut self, keyword: &str) -> Option<Cursor<'a>> {
        let rest = self.peek()?.after(keyword)?;
        self.next += 1;
        Some(rest)
    }

    /// Takes the command that closes the block which `opening` began.
    fn close(&mut self, keyword: &str, opening: &Span) -> Result<(), ScriptFault> {
        match self.take(keyword) {
            Some(mut rest) => end_command(&mut rest),
            None => Err(fault(opening, format!("this has no `<<{keyword}>>`"))),
        }
    }

    fn passage(&mut self, first: &Span) -> Result<Passage, ScriptFault> {
        let mut title = None;
        let mut subtitle = None;
        let mut when = Vec::new();
        let mut is_tracked = true;
        loop {
            let Some(Row { mut cursor, .. }) = self.peek() else {
                return Err(fault(first, "this node has no `---` to begin its lines"));
            };
            self.next += 1;
            if cursor.eat("---") {
                cursor.finish()?;
                break;
            }
            let key = cursor.name("a header such as `title: Start`, or `---`")?;
            cursor.expect(":")?;
            match key.text.as_str() {
                "title" if title.is_some() => {
                    return Err(fault(&key.span, "this node has a title already")
                        .with_help("`---` goes between the headers and the lines".to_owned()));
                }
                "title" => title = Some(header_name(cursor)?),
                "subtitle" => subtitle = Some(header_name(cursor)?),
                "when" => when.push(when_header(cursor)?),
                "tracking" => is_tracked = !cursor.eat("never"),
                _ => {}
            }
        }
        let title = title.ok_or_else(|| fault(first, "this node has no `title`"))?;
        let body = self.block(0)?;
        match self.peek() {
            Some(mut row) if row.cursor.rest.starts_with("===") => {
                row.cursor.expect("===")?;
                row.cursor.finish()?;
            }
            Some(row) => return Err(fault(&row.span(), "there is no block for this to end")),
            None => return Err(fault(&title.span, "this node has no `===` at its end")),
        }
        self.next += 1;
        Ok(Passage { title, subtitle, when, is_tracked, body })
    }

    /// Reads statements that are indented by `least_indent` or more, up to the end of their block.
    fn block(&mut self, least_indent: usize) -> Result<Block, ScriptFault> {
        let mut steps = Vec::new();
        self.depth += 1;
        while let Some(row) = self.peek()
            && row.indent >= least_indent
            && !row.cursor.rest.starts_with("===")
            && BLOCK_ENDS.iter().all(|keyword| row.after(keyword).is_none())
        {
            if self.depth > MOST_NESTING {
                return Err(fault(
                    &row.span(),
                    format!("blocks may nest at most {MOST_NESTING} deep"),
                ));
            }
            let kind = if row.cursor.rest.starts_with("->") {
                Some(StepKind::Options(self.items("->", row)?))
            } else if row.cursor.rest.starts_with("=>") {
                Some(StepKind::LineGroup(self.items("=>", row)?))
            } else if row.cursor.rest.starts_with("<<") {
                self.next += 1;
                self.command(row, least_indent)?
            } else {
                self.next += 1;
                Some(StepKind::Line(words::line(row.cursor, row.number, true)?))
            };
            steps.extend(kind.map(|kind| Step { kind, span: row.span(), line_number: row.number }));
        }
        self.depth -= 1;
        Ok(steps)
    }

    /// Reads a group of options or of lines. A blank line ends a group of options.
    fn items(&mut self, arrow: &str, first: Row) -> Result<Vec<(Line, Block)>, ScriptFault> {
        let mut items = Vec::new();
        while let Some(mut row) = self.peek()
            && row.indent == first.indent
            && (items.is_empty() || row.blank_above.is_none() || arrow == "=>")
            && row.cursor.eat(arrow)
        {
            self.next += 1;
            let line = words::line(row.cursor, row.number, arrow == "=>")?;
            let after = self.next;
            let body = self.block(row.indent + 1)?;
            if self.next == after
                && self.peek().and_then(|next| next.blank_above) > Some(row.indent)
            {
                return Err(fault(
                    &line.span,
                    "the line below this is indented, but has nothing on it",
                )
                .with_help("remove the spaces from that line".to_owned()));
            }
            items.push((line, body));
        }
        Ok(items)
    }

    /// Reads a row that begins with `<<`. A declaration makes no step.
    fn command(
        &mut self,
        row: Row<'a>,
        least_indent: usize,
    ) -> Result<Option<StepKind>, ScriptFault> {
        let mut cursor = row.cursor;
        cursor.advance(2);
        if let Some(gate) = words::gate(&mut cursor)? {
            end_command(&mut cursor)?;
            return self.clauses(gate, &row.span(), least_indent).map(Some);
        }
        let kind = if cursor.eat("set") {
            assignment(&mut cursor)?
        } else if cursor.eat("jump") {
            StepKind::Jump(destination(&mut cursor)?)
        } else if cursor.eat("detour") {
            StepKind::Detour(destination(&mut cursor)?)
        } else if cursor.eat("return") {
            StepKind::Return
        } else if cursor.eat("call") {
            StepKind::Call(cursor.expression()?)
        } else if cursor.eat("declare") {
            self.script.declarations.push(declaration(cursor)?);
            return Ok(None);
        } else if cursor.eat("enum") {
            self.enumeration(cursor)?;
            return Ok(None);
        } else if row.after("stop").is_some_and(|mut rest| rest.eat(">>")) {
            cursor.eat("stop");
            StepKind::Stop
        } else if cursor.eat("together") {
            end_command(&mut cursor)?;
            let block = self.block(least_indent)?;
            self.close("endtogether", &row.span())?;
            return Ok(Some(StepKind::Together(block)));
        } else {
            let parts = words::command(&mut cursor)?;
            if parts.is_empty() {
                return Err(fault(&row.span(), "this command is empty"));
            }
            words::hashtags(&mut cursor)?;
            return Ok(Some(StepKind::Command(parts)));
        };
        end_command(&mut cursor)?;
        Ok(Some(kind))
    }

    fn clauses(
        &mut self,
        first: Gate,
        opening: &Span,
        least_indent: usize,
    ) -> Result<StepKind, ScriptFault> {
        let end = if first.once { "endonce" } else { "endif" };
        let mut clauses = vec![(first, self.block(least_indent)?)];
        while end == "endif"
            && let Some(mut rest) = self.take("elseif")
        {
            let gate = Gate { once: false, condition: Some(rest.expression()?) };
            end_command(&mut rest)?;
            clauses.push((gate, self.block(least_indent)?));
        }
        if let Some(mut rest) = self.take("else") {
            let help = "a second condition is written `<<elseif ...>>`".to_owned();
            end_command(&mut rest).map_err(|fault| fault.with_help(help))?;
            clauses.push((Gate::default(), self.block(least_indent)?));
        }
        self.close(end, opening)?;
        Ok(StepKind::Clauses(clauses))
    }

    fn enumeration(&mut self, mut cursor: Cursor) -> Result<(), ScriptFault> {
        let name = cursor.name("the enum's name")?;
        end_command(&mut cursor)?;
        let mut cases = Vec::new();
        while let Some(mut rest) = self.take("case") {
            let case = rest.name("the case's name")?;
            let value =
                if rest.eat("=") || rest.eat("to") { Some(rest.expression()?) } else { None };
            end_command(&mut rest)?;
            cases.push((case, value));
        }
        self.close("endenum", &name.span)?;
        self.script.enums.push(EnumDeclaration { name, cases });
        Ok(())
    }
}

fn end_command(cursor: &mut Cursor) -> Result<(), ScriptFault> {
    cursor.expect(">>")?;
    words::hashtags(cursor).map(drop)
}

fn header_name(mut cursor: Cursor) -> Result<Word, ScriptFault> {
    let help = "a title has letters, digits and `_`, and does not begin with a digit";
    let name = cursor.name("a title").and_then(|name| cursor.finish().map(|()| name));
    name.map_err(|fault| fault.with_help(help.to_owned()))
}

fn when_header(mut cursor: Cursor) -> Result<Gate, ScriptFault> {
    let gate = if cursor.eat("always") {
        Gate::default()
    } else if let Some(gate) = words::gate(&mut cursor)? {
        gate
    } else {
        let hint = did_you_mean(cursor.rest.trim(), ["always", "once"]);
        let condition = cursor.expression().map_err(|fault| fault.with_help(hint))?;
        Gate { once: false, condition: Some(condition) }
    };
    cursor.finish()?;
    Ok(gate)
}

fn assignment(cursor: &mut Cursor) -> Result<StepKind, ScriptFault> {
    let name = cursor.variable()?;
    let Some(&(_, operator)) = ASSIGNMENTS.iter().find(|(sign, _)| cursor.eat(sign)) else {
        if !cursor.eat("=") && !cursor.eat("to") {
            return Err(cursor.expected("`to` or `=`"));
        }
        return Ok(StepKind::Set(name, cursor.expression()?));
    };
    let before = Expr { kind: ExprKind::Variable(name.clone()), span: name.span.clone() };
    let operand = cursor.expression()?;
    let span = name.span.start..operand.span.end;
    Ok(StepKind::Set(
        name,
        Expr { kind: ExprKind::Binary(operator, Box::new([before, operand])), span },
    ))
}

fn destination(cursor: &mut Cursor) -> Result<Destination, ScriptFault> {
    if !cursor.eat("{") {
        return Ok(Destination::Title(cursor.name("a node's title")?));
    }
    let title = cursor.expression()?;
    cursor.expect("}")?;
    Ok(Destination::Computed(title))
}

fn declaration(mut cursor: Cursor) -> Result<Declaration, ScriptFault> {
    let name = cursor.variable()?;
    if !cursor.eat("=") && !cursor.eat("to") {
        return Err(cursor.expected("`=`"));
    }
    let value = cursor.expression()?;
    let type_name = if cursor.eat("as") { Some(cursor.name("a type")?) } else { None };
    end_command(&mut cursor)?;
    Ok(Declaration { name, value, type_name })
}
