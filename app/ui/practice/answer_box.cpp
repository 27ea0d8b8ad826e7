#include "app/ui/practice/answer_box.h"

#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/tab_order.h"

#include <QKeyEvent>

namespace vivalab::ui {
namespace {

class AnswerBox : public QPlainTextEdit {
protected:
    /// Until something has been typed, Undo is left to take back the last grade.
    bool event(QEvent* event) override {
        const bool untouched =
            document()->isEmpty() && !document()->isUndoAvailable() && !document()->isRedoAvailable();
        if (untouched && event->type() == QEvent::ShortcutOverride &&
            static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo)) {
            event->ignore();
            return true;
        }
        return QPlainTextEdit::event(event);
    }

    /// Tab is typed, and Shift+Tab does nothing. If either left the box, the next space would press a button.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            moveFocusOn(this);
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
        if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab) {
            event->accept(); // Or the parent would move the focus.
        }
    }
};

} // namespace

QPlainTextEdit* answerBox(const QString& draft) {
    auto* box = named("answer", new AnswerBox);
    box->setPlaceholderText("Answer aloud, or type here. Esc leaves this box.");
    box->setAccessibleName("Your answer");
    box->setAccessibleDescription("Escape leaves the field.");
    fixHeight(box, 150);
    zoomFont(box, 15);
    letTabPassThrough(box);
    box->setPlainText(draft);
    box->moveCursor(QTextCursor::End);
    return box;
}

} // namespace vivalab::ui
