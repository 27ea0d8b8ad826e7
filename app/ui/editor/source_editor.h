#pragma once

#include "app/authoring/remark.h"

#include <QPlainTextEdit>

namespace vivalab::ui {

/// A text field for source text, with line numbers, indentation keys, and a mark on each line that has a remark.
class SourceEditor : public QPlainTextEdit {
public:
    static constexpr int pixelSize = 13;

    /// `indent` is the number of spaces in one step.
    SourceEditor(const QString& text, int indent);

    /// Exactly as typed: toPlainText() would turn no-break spaces into spaces.
    QString text() const;
    /// As one step that can be undone. Only the part that differs is touched, and the cursor goes to its end.
    void replaceText(const QString& next);

    int line() const { return textCursor().blockNumber() + 1; }
    void goTo(int line, int column = 1);
    void setRemarks(const QList<authoring::Remark>& remarks);

protected:
    /// Starts a new line at the cursor, indented as the language wants.
    virtual void breakLine() = 0;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitGutter();
    void paintGutter();
    void tintLines();
    void shiftLines(bool deeper);

    QWidget* m_gutter;
    QString m_indent;
    QMultiMap<int, authoring::Remark> m_remarks;
};

} // namespace vivalab::ui
