import * as vscode from 'vscode';
import { statisticsJson } from '../../core/corpus/statistics-text';
import type { StatsPage, StatsRequests } from '../../core/pages/stats';
import { renderStatsReport } from '../../node/reports/stats-report';
import { whyOutOfDate, type Basis } from '../corpora/basis';
import type { OpenCorpus } from '../corpora/open-corpus';
import { askWhereToSave, writeFile } from '../files';
import { announceSaved, showError, withProgress } from '../notifications';
import { Panel } from '../panel';
import type { Services } from '../services';

const panels = new Map<OpenCorpus, StatsPanel>();

/** A corpus's statistics, which say so as soon as they are no longer those of its text. */
class StatsPanel {
  private panel?: Panel<StatsPage, StatsRequests>;
  private shown?: Basis & { readonly page: StatsPage };
  private turn = 0;

  constructor(
    private readonly services: Services,
    private readonly corpus: OpenCorpus,
  ) {}

  async count(): Promise<StatsPage> {
    const { corpus, services } = this;
    const turn = ++this.turn;
    const { snapshot } = await services.corpora.read(corpus.uri, { inBackground: true });
    const { vowels } = services.fileSettings.get(corpus.uri);
    const page = await corpus.inThread((thread) =>
      withProgress('Counting', thread, () =>
        thread.service('statistics').statsPage(corpus.name, snapshot.reading, vowels),
      ),
    );
    if (turn !== this.turn || corpus.isClosed) return page;
    this.shown = { snapshot, vowels, page };
    (this.panel ??= this.makePanel()).show(page);
    this.follow();
    return page;
  }

  reveal(): void {
    this.panel?.reveal();
  }

  private follow(): void {
    const { corpus, panel, shown } = this;
    if (!panel || !shown) return;
    panel.title = `Statistics of ${corpus.name}`;
    if (shown.page.corpusName !== corpus.name) {
      this.shown = { ...shown, page: { ...shown.page, corpusName: corpus.name } };
      panel.show(this.shown.page);
    }
    panel.remember({ uri: corpus.uri.toString() });
    panel.markOutOfDate(whyOutOfDate(this.services, corpus, shown), () => this.count());
  }

  private makePanel(): Panel<StatsPage, StatsRequests> {
    const { corpus } = this;
    const panel = new Panel<StatsPage, StatsRequests>('stats', `Statistics of ${corpus.name}`, {
      act: (action) => this.act(action).catch(showError),
    });
    panel.isAbout(() => corpus.uri);
    const listeners = [
      this.services.corpora.onDidChange(() => this.follow()),
      corpus.onDidClose(() => panel.dispose()),
    ];
    panel.onDidDispose(() => {
      listeners.forEach((listener) => listener.dispose());
      this.turn++;
      panels.delete(corpus);
    });
    return panel;
  }

  private async act(action: Parameters<StatsRequests['act']>[0]): Promise<void> {
    const { uri } = this.corpus;
    if (action === 'changeReading' || action === 'changeVowels') {
      await vscode.commands.executeCommand(`juncture.${action}`, uri);
      return void (await this.count());
    }
    // What is saved is never out of date.
    const page = await this.count();
    const target = await askWhereToSave('Save Statistics', uri, action === 'savePage' ? '.stats.html' : '.stats.json');
    await writeFile(target, action === 'savePage' ? renderStatsReport(page) : statisticsJson(page.statistics), [uri]);
    announceSaved(target);
  }
}

async function show(services: Services, uri: vscode.Uri, inBackground: boolean): Promise<void> {
  const { corpus } = await services.corpora.read(uri, { inBackground });
  const panel = panels.get(corpus) ?? new StatsPanel(services, corpus);
  if (!panels.has(corpus)) corpus.onDidClose(() => panels.delete(corpus));
  panels.set(corpus, panel);
  await panel.count();
  if (!inBackground) panel.reveal();
}

export const showStatistics = async (services: Services, given?: unknown): Promise<void> =>
  show(services, await services.corpora.choose(given), false);

export const restoreStatistics = (services: Services, { uri }: { uri: string }): Promise<void> =>
  show(services, vscode.Uri.parse(uri), true);
