import * as vscode from 'vscode';

export interface ListRow<Key> extends vscode.TreeItem {
  /** What the row's buttons pass to their commands. */
  readonly key: Key;
}

/** A flat view whose rows are worked out whole. Its elements are their keys, so it holds on to nothing else. */
export class ListView<Key extends string | number> implements vscode.Disposable {
  readonly view: vscode.TreeView<Key>;
  private rows: readonly ListRow<Key>[] = [];
  private readonly changes = new vscode.EventEmitter<void>();

  constructor(id: string) {
    this.view = vscode.window.createTreeView<Key>(`juncture.${id}`, {
      treeDataProvider: {
        onDidChangeTreeData: this.changes.event,
        getChildren: (parent) => (parent === undefined ? this.rows.map(({ key }) => key) : []),
        getTreeItem: (key) => ({ id: String(key), ...this.rows.find((row) => row.key === key) }),
      },
    });
  }

  /** A view that is refreshed flickers and drops clicks, so equal rows leave it alone. */
  show(rows: readonly ListRow<Key>[], description?: string): void {
    if (this.view.description !== description) this.view.description = description;
    if (JSON.stringify(rows) === JSON.stringify(this.rows)) return;
    this.rows = rows;
    this.changes.fire();
  }

  dispose(): void {
    this.view.dispose();
    this.changes.dispose();
  }
}
