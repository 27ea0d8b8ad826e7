#include "app/ui/practice/answer_box.h"

#include "app/ui/style/appearance.h"
#include "app/ui/widgets/elements.h"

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
};

} // namespace

QPlainTextEdit* answerBox(const QString& draft) {
    auto* box = named("answer", new AnswerBox);
    box->setPlaceholderText("Answer aloud, or type here.");
    box->setAccessibleName("Your answer");
    box->setTabChangesFocus(true);
    box->setFixedHeight(150);
    zoomFont(box, 15);
    box->setPlainText(draft);
    box->moveCursor(QTextCursor::End);
    return box;
}

} // namespace vivalab::ui
