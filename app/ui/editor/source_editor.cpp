#include "app/ui/editor/source_editor.h"

#include "app/ui/style/zoom.h"
#include "app/ui/widgets/hanging_layout.h"
#include "app/ui/widgets/tab_order.h"

#include <QTextBlock>
#include <QToolTip>

namespace vivalab::ui {
namespace {

using Tone = authoring::Remark::Tone;

Tone worstOf(const QList<authoring::Remark>& remarks) {
    return std::ranges::max(remarks, {}, &authoring::Remark::tone).tone;
}

QColor colourOf(Tone tone) {
    return std::array{theme().muted, theme().good, theme().warning, theme().bad}.at(static_cast<size_t>(tone));
}

} // namespace

SourceEditor::SourceEditor(const QString& text, int indent) : m_gutter(new QWidget(this)), m_indent(indent, ' ') {
    auto* lines = new QTextDocument(this);
    lines->setDocumentLayout(new HangingLayout(lines));
    setDocument(lines);
    setProperty("role", "code");
    setAccessibleDescription("Tab indents. Escape leaves the field.");
    setFont(render::codeFont(pixelSize));
    zoomFont(this, pixelSize);
    letTabPassThrough(this);
    connect(&Appearance::shared(), &Appearance::zoomChanged, this, &SourceEditor::fitGutter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setPlainText(text);
    fitGutter();
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEditor::fitGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(&Appearance::shared(), &Appearance::changed, this, &SourceEditor::tintLines);
}

QString SourceEditor::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void SourceEditor::replaceText(const QString& next) {
    const QString now = text();
    const qsizetype head = std::ranges::mismatch(now, next).in1 - now.begin();
    const qsizetype tail =
        std::mismatch(now.rbegin(), now.rend() - head, next.rbegin(), next.rend() - head).first - now.rbegin();
    if (now != next) {
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(head));
        cursor.setPosition(static_cast<int>(now.size() - tail), QTextCursor::KeepAnchor);
        cursor.insertText(next.sliced(head, next.size() - tail - head));
        setTextCursor(cursor);
    }
}

void SourceEditor::goTo(int line, int column) {
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void SourceEditor::setRemarks(const QList<authoring::Remark>& remarks) {
    m_remarks.clear();
    for (const authoring::Remark& remark : remarks) {
        m_remarks.insert(std::clamp(remark.line, 1, blockCount()), remark);
    }
    tintLines();
    m_gutter->update();
}

void SourceEditor::tintLines() {
    QList<QTextEdit::ExtraSelection> tints;
    for (const int number : m_remarks.uniqueKeys()) {
        const QTextBlock block = document()->findBlockByNumber(number - 1);
        if (const Tone tone = worstOf(m_remarks.values(number)); tone >= Tone::Warning && block.isValid()) {
            QTextEdit::ExtraSelection tint{QTextCursor(block)};
            tint.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            tint.format.setBackground(tone == Tone::Bad ? theme().badSoft : theme().warningSoft);
            tint.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
            tint.format.setUnderlineColor(colourOf(tone));
            tints << tint;
        }
    }
    setExtraSelections(tints);
}

void SourceEditor::fitGutter() {
    const int digits = std::max(2, static_cast<int>(QString::number(blockCount()).size()));
    const int width = fontMetrics().horizontalAdvance('0') * digits + 26;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(contentsRect().left(), contentsRect().top(), width, contentsRect().height());
}

void SourceEditor::paintGutter() {
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > m_gutter->height()) {
            break;
        }
        const int number = block.blockNumber() + 1;
        const QRectF place(0, top, m_gutter->width() - 8, fontMetrics().height());
        painter.setPen(number == line() ? theme().text : theme().muted);
        painter.drawText(place, Qt::AlignRight, QString::number(number));
        if (m_remarks.contains(number)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colourOf(worstOf(m_remarks.values(number))));
            painter.drawEllipse(QPointF(9, place.center().y()), 3.5, 3.5);
        }
    }
}

void SourceEditor::shiftLines(bool deeper) {
    QTextCursor cursor = textCursor();
    const int last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        if (deeper) {
            start.insertText(m_indent);
        }
        for (qsizetype removed = 0; !deeper && removed < m_indent.size() && block.text().startsWith(' '); ++removed) {
            start.deleteChar();
        }
    }
    cursor.endEditBlock();
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    const bool withControl = event->modifiers().testFlag(Qt::ControlModifier);
    if (event->key() == Qt::Key_Escape) {
        moveFocusOn(this);
    } else if (!isReadOnly() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        breakLine();
    } else if (!isReadOnly() && !withControl && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        shiftLines(event->key() == Qt::Key_Tab && !event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    const bool cursorShown = cursorRect().top() >= 0 && cursorRect().bottom() <= event->oldSize().height();
    QPlainTextEdit::resizeEvent(event);
    fitGutter();
    if (cursorShown) {
        ensureCursorVisible();
    }
}

bool SourceEditor::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QPlainTextEdit::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QString tip;
    for (const authoring::Remark& remark : m_remarks.values(cursorForPosition(help->pos()).blockNumber() + 1)) {
        tip += "<p>" + remark.text.toHtmlEscaped() + "</p>";
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

} // namespace vivalab::ui
