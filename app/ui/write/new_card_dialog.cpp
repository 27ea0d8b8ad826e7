#include "app/ui/write/new_card_dialog.h"

#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

void askForNewCard(QWidget* parent, const deck::OwnDecks& own, const QString& suggested,
                   const std::function<void(const QString&, const QString&)>& start) {
    auto* question = named("newQuestion", new QLineEdit(suggested));
    question->setPlaceholderText("What would the interviewer ask?");
    question->setAccessibleName("Question");
    QComboBox* folder = named("newCardFolder", comboBox("Folder"));
    folder->addItem("My cards", own.defaultDeckFolder());
    for (const QString& added : own.added()) {
        folder->addItem(QFileInfo(added).fileName(), added);
    }
    QFrame* place = frame({}, row({label("Keep it in", "small"), {folder, 1}}, 10));
    QPushButton* create = onClick(named("confirm", button("Start writing", "primary")), parent,
                                  [=] { start(question->text(), folder->currentData().toString()); });
    create->setDisabled(suggested.isEmpty());
    QObject::connect(question, &QLineEdit::textChanged, create,
                     [create](const QString& text) { create->setDisabled(text.trimmed().isEmpty()); });
    if (folder->count() == 1) {
        place->hide();
    }
    openDialog(parent, "New card", column({question, place}, 10), {create}, 520);
    create->setDefault(true);
    question->setFocus();
    question->selectAll();
}

} // namespace vivalab::ui
