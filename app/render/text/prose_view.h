#pragma once

#include "app/deck/claim.h"
#include "app/render/text/prose_style.h"
#include "app/render/theme/theme.h"

#include <QHash>
#include <QTextBrowser>

namespace vivalab::render {

class ProseDocument;

/// Card text that behaves like a word-wrapped label: as tall as its content, and never scrolling.
class ProseView : public QTextBrowser {
    Q_OBJECT
public:
    explicit ProseView(const Theme& theme, ProseStyle style = {}, QWidget* parent = nullptr);

    /// Images are read from `deckFolder` alone; with none given, no image loads. A link to one of `claims` shows its
    /// kind.
    void setCardText(const QString& markdown, const QString& deckFolder = {}, const QList<deck::Claim>& claims = {});
    void setTheme(const Theme& theme);
    void setPixelSize(int size);
    /// Gives a widget that keeps to the first of them, for scrolling to; or null, if the text has none.
    QWidget* markWords(const QStringList& words);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void claimActivated(const QString& claimId);
    void webLinkActivated(const QUrl& url);

protected:
    QMimeData* createMimeDataFromSelection() const override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void applyPalette(const Theme& theme);
    void placeMarks();
    void followLink(const QUrl& url);

    ProseStyle m_style;
    ProseDocument* m_document;
    const Theme* m_theme;
    QStringList m_markedWords;
    QWidget* m_firstMark = nullptr;
    mutable QHash<int, int> m_heights; ///< By width: layouts ask again and again.
};

} // namespace vivalab::render
