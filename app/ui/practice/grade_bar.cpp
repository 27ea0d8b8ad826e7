#include "app/ui/practice/grade_bar.h"

#include "app/ui/widgets/elements.h"

namespace vivalab::ui {

GradeBar::GradeBar(QWidget* trailing) : m_suggestion(named("suggestion", label({}, "small"))) {
    m_suggestion->setMinimumWidth(1);
    QBoxLayout* buttons = row({}, 6);
    for (int number = 1; number <= 4; ++number) {
        const auto grade = static_cast<study::Grade>(number);
        const QString key = QString::number(number);
        QPushButton* choice =
            withKeys(named("grade." + key, button(key + "  " + study::gradeName(grade))), {QKeySequence(key)});
        // Its padding is room that it can give up beside open evidence.
        choice->setProperty("snug", true);
        followScale(choice, 80, [choice](int width) { choice->setMaximumWidth(width); });
        m_buttons << onClick(choice, this, [this, grade] { emit graded(grade); });
        buttons->addWidget(choice, 1);
    }
    fill(this, column({m_suggestion, row({{buttons, 100}, stretch, trailing}, 6)}, 7));
}

void GradeBar::suggest(const study::Suggestion& suggestion) {
    const bool settled = suggestion.grade == suggestion.ifOpenAreMade;
    const QString upTo = settled ? QString() : " to " + study::gradeName(suggestion.ifOpenAreMade);
    say(QString("Suggested: %1 · %2").arg(study::gradeName(suggestion.grade) + upTo, suggestion.reason));
    restyle(m_buttons[static_cast<int>(suggestion.grade) - 1], "role", settled ? "suggested" : "");
}

void GradeBar::say(const QString& status) {
    m_suggestion->setText(status);
    for (QPushButton* each : std::as_const(m_buttons)) {
        restyle(each, "role", "");
    }
}

} // namespace vivalab::ui
