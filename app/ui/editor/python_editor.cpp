#include "app/ui/editor/python_editor.h"

#include "app/common/text.h"
#include "app/render/text/highlight.h"
#include "app/ui/style/zoom.h"

#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace vivalab::ui {
namespace {

constexpr int pythonIndent = 4;

class PythonHighlighter : public QSyntaxHighlighter {
public:
    explicit PythonHighlighter(QTextDocument* document) : QSyntaxHighlighter(document) {
        connect(&Appearance::shared(), &Appearance::changed, this, &QSyntaxHighlighter::rehighlight);
    }

protected:
    /// A line's state is 1 if it ends inside a docstring, whose quotes are then put around it.
    void highlightBlock(const QString& line) override {
        const QString quotes(3, '"');
        const QString opened = previousBlockState() == 1 ? quotes + line : line;
        setCurrentBlockState(static_cast<int>(opened.count(quotes) % 2));
        const std::array colours{theme().text, theme().muted, theme().good, theme().accent, theme().warning};
        int at = static_cast<int>(line.size() - opened.size());
        for (const render::CodeToken& token :
             render::tokensOf(currentBlockState() == 1 ? opened + quotes : opened, "python")) {
            const int end = at + static_cast<int>(token.text.size());
            setFormat(std::max(at, 0), end - std::max(at, 0), colours.at(static_cast<size_t>(token.kind)));
            at = end;
        }
    }
};

} // namespace

PythonEditor::PythonEditor(const QString& text) : SourceEditor(text, pythonIndent) {
    setAccessibleName("Python code");
    new PythonHighlighter(document());
}

void PythonEditor::breakLine() {
    static const QRegularExpression opens(R"([:(\[{]\s*(#.*)?$)");
    static const QRegularExpression closes(R"(^\s*(return|raise|pass|break|continue)\b)");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const int step = before.contains(opens) ? pythonIndent : before.contains(closes) ? -pythonIndent : 0;
    insertPlainText('\n' + QString(std::max<qsizetype>(0, indentOf(before) + step), ' '));
    ensureCursorVisible();
}

/// Backspace in the indentation takes back a whole step.
void PythonEditor::keyPressEvent(QKeyEvent* event) {
    QTextCursor cursor = textCursor();
    const int column = cursor.positionInBlock();
    if (event->key() == Qt::Key_Backspace && !isReadOnly() && !cursor.hasSelection() && column > 0 &&
        indentOf(cursor.block().text()) >= column) {
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, (column - 1) % pythonIndent + 1);
        cursor.removeSelectedText();
    } else {
        SourceEditor::keyPressEvent(event);
    }
}

PythonEditor* codeListing(const QString& text) {
    auto* listing = new PythonEditor(text);
    listing->setReadOnly(true);
    listing->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    listing->setTabChangesFocus(true);
    listing->setAccessibleDescription({});
    const auto fit = [listing] {
        constexpr int mostLines = 30;
        const QFontMetrics font(render::codeFont(Appearance::shared().zoomed(SourceEditor::pixelSize)));
        listing->setFixedHeight(std::min(listing->document()->lineCount() + 1, mostLines) * (font.lineSpacing() + 1) +
                                8);
    };
    followZoom(listing, 0, [fit](int) { fit(); });
    // Wrapped lines are counted only once they have been laid out.
    QObject::connect(listing->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, listing,
                     fit, Qt::QueuedConnection);
    return listing;
}

} // namespace vivalab::ui
