#include "app/ui/widgets/choice_bar.h"

#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

ChoiceBar::ChoiceBar(const QString& name, const QStringList& choices, Look look) {
    const bool tabs = look == Look::Tabs;
    setProperty("role", tabs ? "tabs" : "segments");
    setSizePolicy(tabs ? QSizePolicy::Preferred : QSizePolicy::Maximum, QSizePolicy::Fixed);
    QBoxLayout* line = row({}, tabs ? 0 : 2);
    for (int index = 0; index < choices.size(); ++index) {
        QPushButton* choice =
            named(name + "." + QString::number(index), button(choices[index], tabs ? "tab" : "segment"));
        choice->setCheckable(true);
        choice->setFocusPolicy(Qt::NoFocus);
        m_buttons.addButton(choice, index);
        line->addWidget(choice);
    }
    if (tabs) {
        line->addStretch();
    }
    fill(this, line, tabs ? QMargins() : QMargins(3, 3, 3, 3));
    // Tab stops at the chosen one, and the arrows go on from there.
    connect(&m_buttons, &QButtonGroup::buttonToggled, this, [](QAbstractButton* choice, bool checked) {
        choice->setFocusPolicy(checked ? Qt::TabFocus : Qt::NoFocus);
    });
    setCurrent(0);
    connect(&m_buttons, &QButtonGroup::idClicked, this, &ChoiceBar::chosen);
}

void ChoiceBar::setCurrent(int index) {
    m_buttons.button(index)->setChecked(true);
}

} // namespace vivalab::ui
