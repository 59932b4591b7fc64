// Starts `rushlight lsp` for the RON and Yarn of a campaign.

const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rushlight").get("program");
  // By pattern and not by language, since another extension may claim these files.
  const documentSelector = [{ scheme: "file", pattern: "**/data/**/*.{ron,yarn}" }];
  client = new LanguageClient("rushlight", "Rushlight", { command, args: ["lsp"] }, { documentSelector });
  return client.start();
};

exports.deactivate = () => client?.stop();
