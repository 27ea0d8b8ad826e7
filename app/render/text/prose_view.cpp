#include "app/render/text/prose_view.h"

#include "app/render/text/math_typesetter.h"
#include "app/render/text/prose_document.h"

#include <QKeyEvent>
#include <QMimeData>

namespace vivalab::render {
namespace {

constexpr int readingWidthInEms = 38;
constexpr int narrowestInEms = 3;

} // namespace

ProseView::ProseView(const Theme& theme, ProseStyle style, QWidget* parent)
    : QTextBrowser(parent), m_style(style), m_document(new ProseDocument(theme, style, this)), m_theme(&theme) {
    setDocument(m_document);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setOpenLinks(false);
    setFocusPolicy(Qt::ClickFocus);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    applyPalette(theme);

    connect(this, &QTextBrowser::anchorClicked, this, &ProseView::followLink);
    connect(m_document, &ProseDocument::rewritten, this, [this] {
        m_heights.clear();
        updateGeometry();
    });
}

void ProseView::setCardText(const QString& markdown, const QString& deckFolder, const QList<deck::Claim>& claims) {
    m_document->setCardText(markdown, deckFolder, claims);
    setFocusPolicy(m_document->hasLinks() ? Qt::StrongFocus : Qt::ClickFocus);
}

void ProseView::setTheme(const Theme& theme) {
    m_theme = &theme;
    applyPalette(theme);
    m_document->setLook(theme, m_style);
}

QWidget* ProseView::markWords(const QStringList& words) {
    m_markedWords = words;
    m_markedWords.removeDuplicates();
    m_firstMark = new QWidget(this);
    m_firstMark->setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(m_document, &ProseDocument::rewritten, this, &ProseView::placeMarks);
    placeMarks();
    return extraSelections().isEmpty() ? nullptr : m_firstMark;
}

void ProseView::placeMarks() {
    constexpr qsizetype mostMarks = 100;
    QList<ExtraSelection> marks;
    for (const QString& word : std::as_const(m_markedWords)) {
        ExtraSelection mark;
        mark.format.setBackground(QColor(255, 200, 0, m_theme->dark ? 70 : 90));
        while (marks.size() < mostMarks &&
               !(mark.cursor = m_document->find(word, mark.cursor, QTextDocument::FindWholeWords)).isNull()) {
            marks << mark;
        }
    }
    if (!marks.isEmpty()) {
        setExtraSelections(marks);
        m_firstMark->setGeometry(cursorRect(marks.first().cursor));
    }
}

void ProseView::setPixelSize(int size) {
    m_style.pixelSize = size;
    setTheme(*m_theme);
}

void ProseView::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    if (m_document->isLong()) {
        updateGeometry();
    }
}

void ProseView::applyPalette(const Theme& theme) {
    QPalette colours = palette();
    colours.setColor(QPalette::Base, Qt::transparent);
    colours.setColor(QPalette::Text, theme.text);
    colours.setColor(QPalette::Highlight, theme.accentSoft);
    colours.setColor(QPalette::HighlightedText, theme.text);
    setPalette(colours);
}

int ProseView::heightForWidth(int width) const {
    width = std::max(width, 1);
    if (m_document->isEmpty()) {
        return 0;
    }
    if (!m_heights.contains(width)) {
        const QSizeF shown = m_document->pageSize();
        const bool elsewhere = shown.width() != width;
        if (m_document->isLong() && (elsewhere || !isVisible())) {
            // Layouts try several widths. A guess serves until the view has been given one.
            return m_heights.value(qRound(shown.width()), m_document->characterCount() / 4);
        }
        if (elsewhere) {
            m_document->setTextWidth(width);
        }
        m_heights.insert(width, qCeil(m_document->size().height()));
        if (elsewhere) {
            m_document->setPageSize(shown);
        }
    }
    return m_heights.value(width);
}

void ProseView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    if (m_document->isLong() && event->size().width() != event->oldSize().width()) {
        updateGeometry();
    }
    placeMarks();
}

// Layouts take the height from heightForWidth(). Measuring it here too would shape all the text a second time.
QSize ProseView::sizeHint() const {
    return {readingWidthInEms * m_style.pixelSize, minimumSizeHint().height()};
}

QSize ProseView::minimumSizeHint() const {
    return {narrowestInEms * m_style.pixelSize, m_document->isEmpty() ? 0 : m_style.pixelSize};
}

void ProseView::followLink(const QUrl& url) {
    if (url.scheme() == "claim") {
        emit claimActivated(url.path());
    } else if (url.scheme() == "http" || url.scheme() == "https") {
        emit webLinkActivated(url);
    }
}

QMimeData* ProseView::createMimeDataFromSelection() const {
    auto* copy = new QMimeData;
    copy->setText(m_document->textOf(textCursor()));
    return copy;
}

void ProseView::focusInEvent(QFocusEvent* event) {
    QTextBrowser::focusInEvent(event);
    // Tab lands on a link at once; otherwise the first press would seem to do nothing.
    const bool forward = event->reason() == Qt::TabFocusReason;
    if (m_document->hasLinks() && (forward || event->reason() == Qt::BacktabFocusReason)) {
        moveCursor(forward ? QTextCursor::Start : QTextCursor::End);
        focusNextPrevChild(forward);
    }
}

void ProseView::focusOutEvent(QFocusEvent* event) {
    QTextBrowser::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        QTextCursor cursor = textCursor();
        cursor.clearSelection();
        setTextCursor(cursor);
    }
}

void ProseView::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    // A cursor has the format of the character before it, which after Shift+Tab lies outside the link.
    QTextCursor end = textCursor();
    end.setPosition(end.selectionEnd());
    const bool onLink = textCursor().hasSelection() && end.charFormat().isAnchor();
    if ((enter && onLink) || event->matches(QKeySequence::Copy) || event->matches(QKeySequence::SelectAll)) {
        QTextBrowser::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void ProseView::paintEvent(QPaintEvent* event) {
    if (!m_document->awaitedFormulas().isEmpty()) {
        MathTypesetter::shared().hurry(m_document->awaitedFormulas());
    }
    QTextBrowser::paintEvent(event);
}

void ProseView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace vivalab::render
