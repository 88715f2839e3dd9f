import '../shared/style.css';
import './annotate.css';
import './lines.css';
import { takeOpinion } from '../../src/core/annotation/actions';
import { errorNotice, fill } from '../shared/dom';
import { Editor } from './editor';
import { connect, remembered } from './host';
import { actionOfKey, mayRepeat, nameOfKey } from './keys';

const main = document.querySelector('main') ?? document.body;

/** Makes what the host tells wait for the text, and keep its order. */
const whenOpen =
  <Parts extends unknown[]>(work: (editor: Editor, ...parts: Parts) => void) =>
  (...parts: Parts): void =>
    void opening.then((editor) => work(editor, ...parts));

const host = connect({
  documentEvent: whenOpen((editor, event) => editor.receive(event)),
  showStatus: whenOpen((editor, status, settings) => editor.showStatus(status, settings)),
  takeAdvice: whenOpen((editor, advice, instructive) => {
    editor.desk.takeAdvice(advice);
    editor.desk.instructive = instructive;
    editor.lines.redraw();
    editor.lines.keepCaretInView();
    editor.player.follow();
  }),
  act: whenOpen((editor, action) => editor.act(action)),
  reveal: whenOpen((editor, line) => editor.reveal(line)),
});

function listenToKeys(editor: Editor): void {
  let letsTabLeave = false;
  document.addEventListener('keydown', (event) => {
    const name = nameOfKey(event);
    const isInLines = event.target === editor.lines.element || event.target === document.body;
    const isLeaving = letsTabLeave && name === 'Tab';
    letsTabLeave = isInLines && name === 'Escape';
    if (letsTabLeave) editor.player.stop();
    const action = isLeaving || event.isComposing ? undefined : actionOfKey(name, isInLines);
    const annotator = isInLines && /^[1-9]$/.test(name);
    if (!action && !annotator) return;
    // VS Code would act on the key too.
    event.stopPropagation();
    const isTyping = event.composedPath().some((node) => node instanceof HTMLInputElement && node.type === 'text');
    if (isTyping && (action === 'undo' || action === 'redo')) return;
    event.preventDefault();
    // A key that is held down must not accept lines that nobody has read.
    if (event.repeat && !mayRepeat(name)) return;
    // Saving keeps a note that is being typed.
    if (action === 'save' && (event.target as Element).closest('.prompt')) editor.lines.element.focus();
    if (action) editor.act(action);
    else editor.perform((desk) => takeOpinion(desk, Number(name)));
  });
  addEventListener('focus', () => document.activeElement === document.body && editor.lines.element.focus());
}

const opening = host.open(remembered.line ?? 0).then(({ bytes, isWhole }) => {
  const editor = new Editor(host, new TextDecoder().decode(bytes), isWhole);
  fill(main, editor.element);
  listenToKeys(editor);
  editor.redraw();
  editor.lines.revealCaret();
  if (document.hasFocus()) editor.lines.element.focus();
  editor.fetchText();
  return editor;
});
opening.catch((error: unknown) => fill(main, errorNotice(error)));
