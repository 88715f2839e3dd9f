import { join } from 'node:path';
import * as vscode from 'vscode';
import { PAGES_FOLDER, renderShell } from '../node/reports/page';

export const PAGE_OPTIONS = { enableScripts: true, localResourceRoots: [vscode.Uri.file(PAGES_FOLDER)] };

/** Starts one of the pages of `webview/`, by the name of its folder. */
export function loadPage(webview: vscode.Webview, page: string, title: string, playsSound = false): void {
  // Those of a restored page may name the folder of an earlier version.
  webview.options = PAGE_OPTIONS;
  const asset = (extension: string): string =>
    webview.asWebviewUri(vscode.Uri.file(join(PAGES_FOLDER, `${page}.${extension}`))).toString();
  webview.html = renderShell({
    title,
    playsSound,
    head: (nonce) => `<link rel="stylesheet" nonce="${nonce}" href="${asset('css')}">`,
    body: (nonce) => `<script nonce="${nonce}" src="${asset('js')}"></script>`,
  });
}
