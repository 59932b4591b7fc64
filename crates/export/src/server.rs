//! Serves an export for the web to this computer alone, since a browser will not run one from a file.

use crate::{manifest::Manifest, web::INDEX};
use std::{
    fs::File,
    io,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    thread,
};
use tiny_http::{Header, Request, Response};

/// A server of one export's files.
pub struct Server {
    http: tiny_http::Server,
    folder: PathBuf,
    port: u16,
}

impl Server {
    /// Listens on `port` of 127.0.0.1, or on any that is free if that is 0.
    pub fn open(folder: &Path, port: u16) -> io::Result<Self> {
        if !has_file(folder, INDEX) {
            let folder = folder.display();
            return Err(io::Error::other(format!(
                "{folder} is not a folder from `export --target web`"
            )));
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .map_err(|error| io::Error::other(format!("cannot listen on port {port}: {error}")))?;
        let port = listener.local_addr()?.port();
        let http = tiny_http::Server::from_listener(listener, None).map_err(io::Error::other)?;
        Ok(Self { http, folder: std::path::absolute(folder)?, port })
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Answers requests until the program ends. A later export to the same folder is served at once.
    pub fn run(&self) {
        thread::scope(|threads| {
            for request in self.http.incoming_requests() {
                // A browser that has gone away needs no answer.
                threads.spawn(|| self.answer(request).ok());
            }
        });
    }

    fn answer(&self, request: Request) -> io::Result<()> {
        // A site on the internet can give its own name this computer's address, and so read the game.
        let host = request.headers().iter().find(|header| header.field.equiv("Host"));
        let name = host.and_then(|host| host.value.as_str().split(':').next());
        if !matches!(name, Some("127.0.0.1" | "localhost")) {
            return request.respond(Response::empty(403));
        }
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { INDEX } else { path };
        let file = if has_file(&self.folder, path) {
            File::open(self.folder.join(path)).ok()
        } else {
            None
        };
        let Some(file) = file else { return request.respond(Response::empty(404)) };
        let kind = match path.rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("png") => "image/png",
            Some("txt") => "text/plain; charset=utf-8",
            _ => "application/octet-stream",
        };
        let mut response = Response::from_file(file);
        for (field, value) in [("Content-Type", kind), ("Cache-Control", "no-cache")] {
            response.add_header(Header::from_bytes(field, value).expect("a header in ASCII"));
        }
        request.respond(response)
    }
}

/// Whether the export in `folder` wrote a file called `name` at its top. Nothing else is served.
fn has_file(folder: &Path, name: &str) -> bool {
    let manifest = File::open(folder.join(Manifest::FILE)).ok().and_then(Manifest::read);
    !name.contains(['/', '\\', ':'])
        && manifest.is_some_and(|manifest| manifest.files.contains_key(name))
}
