#include "app/ui/widgets/confirm.h"

#include "app/ui/style/dressing.h"
#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

QDialog* openDialog(QWidget* parent, const QString& heading, QLayout* content, const QList<QPushButton*>& actions,
                    int width) {
    auto* dialog = new QDialog(parent);
    if (parent->isWindow()) {
        dress(dialog); // Any other parent passes its own style sheet on.
    }
    dialog->setWindowTitle("Vivalab");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    fixWidth(dialog, width);
    QBoxLayout* buttons = row({stretch, onClick(named("cancel", button(actions.isEmpty() ? "Close" : "Cancel")), dialog,
                                                [dialog] { dialog->reject(); })});
    for (QPushButton* action : actions) {
        buttons->addWidget(onClick(action, dialog, [dialog] { dialog->accept(); }));
    }
    fill(dialog, column({paragraph(heading, "heading"), content, buttons}, 12), {22, 20, 22, 18});
    dialog->open();
    return dialog;
}

void confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
             const std::function<void()>& act) {
    const QDialog* dialog = openDialog(parent, question, column({paragraph(consequence, "muted")}),
                                       {named("confirm", button(verb, "primary"))});
    QObject::connect(dialog, &QDialog::accepted, parent, act);
    dialog->findChild<QWidget*>("cancel")->setFocus();
}

} // namespace vivalab::ui
