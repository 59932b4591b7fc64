//! The conversation with the client.

use crate::{
    completion, diagnostics, hover,
    lines::Encoding,
    navigation, outline,
    project::{Cursor, Project, Tools},
    renaming, uris,
};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    CodeActionProviderCapability, CompletionOptions, DocumentSymbolResponse, InitializeParams,
    OneOf, PrepareRenameResponse, PublishDiagnosticsParams, RenameOptions, ServerCapabilities,
    TextDocumentPositionParams, TextDocumentSyncKind, Uri,
    notification::{self, Notification as _},
    request::{self, Request as _},
};
use rushlight_content::{Problem, Settings};
use serde_json::{Value, json};
use std::{
    collections::BTreeMap,
    error::Error,
    path::{Path, PathBuf},
    time::Duration,
};

/// How often changes on disk, and the slow checks, are looked for while the client is quiet.
const POLL: Duration = Duration::from_millis(100);

type Failure = Box<dyn Error>;
type Answer = Result<Value, (ErrorCode, String)>;

struct Server {
    connection: Connection,
    tools: Tools,
    encoding: Encoding,
    projects: BTreeMap<PathBuf, Project>,
    /// For each project's folder, the problems that the client has been sent, by file.
    published: BTreeMap<PathBuf, BTreeMap<PathBuf, Vec<Problem>>>,
}

/// Serves one client on standard input and output, until it leaves.
pub fn serve(tools: Tools) -> Result<(), Failure> {
    let (connection, threads) = Connection::stdio();
    let (id, parameters) = connection.initialize_start()?;
    let parameters: InitializeParams = serde_json::from_value(parameters)?;
    let offered = parameters.capabilities.general.and_then(|general| general.position_encodings);
    let encoding = Encoding::choose(&offered.unwrap_or_default());
    let about = json!({ "name": "rushlight", "version": env!("CARGO_PKG_VERSION") });
    connection.initialize_finish(
        id,
        json!({ "capabilities": capabilities(encoding), "serverInfo": about }),
    )?;
    Server { connection, tools, encoding, projects: BTreeMap::new(), published: BTreeMap::new() }
        .run()?;
    Ok(threads.join()?)
}

fn capabilities(encoding: Encoding) -> ServerCapabilities {
    let triggers = ["\"", "<", "$", "("].map(str::to_owned).into();
    ServerCapabilities {
        position_encoding: Some(encoding.kind()),
        text_document_sync: Some(TextDocumentSyncKind::FULL.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(triggers),
            ..Default::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        rename_provider: Some(OneOf::Right(RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        })),
        document_symbol_provider: Some(OneOf::Left(true)),
        code_action_provider: Some(CodeActionProviderCapability::Simple(true)),
        ..ServerCapabilities::default()
    }
}

impl Server {
    fn run(mut self) -> Result<(), Failure> {
        loop {
            let mut next = match self.connection.receiver.recv_timeout(POLL) {
                Err(error) if error.is_disconnected() => return Ok(()),
                first => first.ok(),
            };
            // Keystrokes that have piled up are checked once.
            while let Some(message) = next {
                match message {
                    Message::Request(request) if self.connection.handle_shutdown(&request)? => {
                        return Ok(());
                    }
                    Message::Request(request) => self.respond(request)?,
                    Message::Notification(notification) => _ = self.hear(notification),
                    Message::Response(_) => {}
                }
                next = self.connection.receiver.try_recv().ok();
            }
            self.publish()?;
        }
    }

    fn respond(&mut self, request: Request) -> Result<(), Failure> {
        let id = request.id.clone();
        let response = match self.answer(request) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, cause)) => Response::new_err(id, code as i32, cause),
        };
        Ok(self.connection.sender.send(response.into())?)
    }

    /// Follows the client's text. A notification has no answer, so one that makes no sense is dropped.
    fn hear(&mut self, Notification { method, params }: Notification) -> Option<()> {
        let (uri, text) = match method.as_str() {
            notification::DidOpenTextDocument::METHOD => {
                let opened: lsp_types::DidOpenTextDocumentParams =
                    serde_json::from_value(params).ok()?;
                (opened.text_document.uri, Some(opened.text_document.text))
            }
            notification::DidChangeTextDocument::METHOD => {
                let mut changed: lsp_types::DidChangeTextDocumentParams =
                    serde_json::from_value(params).ok()?;
                (changed.text_document.uri, Some(changed.content_changes.pop()?.text))
            }
            notification::DidCloseTextDocument::METHOD => {
                let closed: lsp_types::DidCloseTextDocumentParams =
                    serde_json::from_value(params).ok()?;
                (closed.text_document.uri, None)
            }
            _ => return None,
        };
        let (project, file) = self.project_of(&uri)?;
        match text {
            Some(text) => project.set_text(&file, uri, text),
            None => project.close(&file),
        }
        Some(())
    }

    fn answer(&mut self, Request { method, params, .. }: Request) -> Answer {
        match method.as_str() {
            request::Completion::METHOD => {
                self.at_cursor(params, |cursor, _| Ok(json!(completion::complete(cursor))))
            }
            request::HoverRequest::METHOD => {
                self.at_cursor(params, |cursor, _| Ok(json!(hover::hover(cursor))))
            }
            request::GotoDefinition::METHOD => {
                self.at_cursor(params, |cursor, _| Ok(json!(navigation::definitions(cursor))))
            }
            request::References::METHOD => self.at_cursor(params, |cursor, params| {
                Ok(json!(navigation::references(
                    cursor,
                    params["context"]["includeDeclaration"] == true
                )))
            }),
            request::PrepareRenameRequest::METHOD => self.at_cursor(params, |cursor, _| {
                Ok(json!(PrepareRenameResponse::Range(renaming::prepare(cursor)?)))
            }),
            request::Rename::METHOD => self.at_cursor(params, |cursor, params| {
                Ok(json!(renaming::rename(cursor, params["newName"].as_str().unwrap_or_default())?))
            }),
            request::DocumentSymbolRequest::METHOD => {
                let params: lsp_types::DocumentSymbolParams =
                    serde_json::from_value(params).map_err(malformed)?;
                let found = self.caught_up(&params.text_document.uri);
                Ok(json!(found.map(|(project, file)| DocumentSymbolResponse::Flat(
                    outline::outline(project, &file)
                ))))
            }
            request::CodeActionRequest::METHOD => {
                let params: lsp_types::CodeActionParams =
                    serde_json::from_value(params).map_err(malformed)?;
                let found = self.caught_up(&params.text_document.uri);
                Ok(json!(found.map(|(project, file)| diagnostics::quick_fixes(
                    project,
                    &file,
                    params.range
                ))))
            }
            _ => Err((ErrorCode::MethodNotFound, format!("{method} is not served"))),
        }
    }

    /// Answers a request about one place in a file. Outside a campaign there is nothing to say.
    fn at_cursor(
        &mut self,
        params: Value,
        answer: fn(&Cursor, &Value) -> Result<Value, String>,
    ) -> Answer {
        let place: TextDocumentPositionParams =
            serde_json::from_value(params.clone()).map_err(malformed)?;
        let Some((project, file)) = self.caught_up(&place.text_document.uri) else {
            return Ok(Value::Null);
        };
        let lines = project.lines(&file);
        let cursor = Cursor { project, file, offset: lines.offset(place.position), lines };
        answer(&cursor, &params).map_err(|cause| (ErrorCode::RequestFailed, cause))
    }

    /// Sends the problems of each file whose problems have changed.
    fn publish(&mut self) -> Result<(), Failure> {
        for (root, project) in &mut self.projects {
            project.catch_up();
            if !project.take_news() {
                continue;
            }
            let now = diagnostics::by_file(project);
            let before = self.published.insert(root.clone(), now.clone()).unwrap_or_default();
            let mended = before.keys().filter(|file| !now.contains_key(*file));
            for file in now.keys().chain(mended).filter(|file| now.get(*file) != before.get(*file))
            {
                let lines = project.lines(file);
                let problems = now.get(file).into_iter().flatten();
                let found =
                    problems.map(|problem| diagnostics::diagnostic(&lines, problem)).collect();
                let params = PublishDiagnosticsParams::new(project.uri(file), found, None);
                let method = notification::PublishDiagnostics::METHOD.to_owned();
                self.connection.sender.send(Notification::new(method, params).into())?;
            }
        }
        Ok(())
    }

    fn caught_up(&mut self, uri: &Uri) -> Option<(&Project, PathBuf)> {
        let (project, file) = self.project_of(uri)?;
        project.catch_up();
        Some((project, file))
    }

    /// The campaign that a file is in, and the file's path from that campaign's folder.
    fn project_of(&mut self, uri: &Uri) -> Option<(&mut Project, PathBuf)> {
        let path = uris::to_path(uri)?;
        let is_root = |folder: &&Path| {
            self.projects.contains_key(*folder) || folder.join(Settings::PATH).exists()
        };
        let root = path.ancestors().find(is_root)?;
        let project = self.projects.entry(root.to_owned());
        let project = project.or_insert_with(|| Project::new(root, self.tools, self.encoding));
        Some((project, path.strip_prefix(root).ok()?.to_owned()))
    }
}

fn malformed(error: serde_json::Error) -> (ErrorCode, String) {
    (ErrorCode::InvalidParams, error.to_string())
}
