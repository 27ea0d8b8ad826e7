#include "app/ui/practice/project_form.h"

#include "app/authoring/new_card.h"
#include "app/common/saving.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/timer_dial.h"

namespace vivalab::ui {
namespace {

constexpr const char* projectDraftKey = "project/draft";

} // namespace

ProjectForm::ProjectForm(Shell& shell)
    : m_shell(shell),
      m_name(named("projectName", new QLineEdit)),
      m_status(named("projectStatus", paragraph({}, "small"))) {
    const QStringList kept = shell.preferences.value(projectDraftKey).toStringList();
    m_name->setText(kept.value(0));
    m_name->setAccessibleName("The project's name");
    m_name->setPlaceholderText("The churn model at my last job");
    QBoxLayout* fields = column({column({label("What do you call it?", "strong"), m_name}, 4)}, 14);
    for (const authoring::ProjectPrompt& prompt : authoring::projectPrompts()) {
        auto* answer = named("project." + prompt.id, new QPlainTextEdit(kept.value(m_answers.size() + 1)));
        answer->setAccessibleName(prompt.question);
        answer->setPlaceholderText(prompt.advice);
        answer->setTabChangesFocus(true);
        fixHeight(answer, 72);
        connect(answer, &QPlainTextEdit::textChanged, this, &ProjectForm::noteEdit);
        m_answers << answer;
        fields->addLayout(column({label(prompt.question, "strong"), answer}, 4));
    }
    connect(m_name, &QLineEdit::textChanged, this, &ProjectForm::noteEdit);
    QPushButton* keep = withKeys(named("saveProject", button("Save the card", "primary")), confirmKeys());
    content()->addLayout(column(
        {label("A project of yours", "title"),
         paragraph("Write a sentence or two for each, as you would say them. They become the points that you are "
                   "marked on. The card stays on this computer, and out of exports unless you choose.",
                   "muted"),
         fields,
         row({{m_status, 1},
              onClick(named("leaveProject", button("Later", "quiet")), this, [this] { emit closed(); }),
              onClick(keep, this, [this] { save(); })})},
        12));
    setFocusProxy(m_name);
    noteEdit();
}

authoring::Project ProjectForm::project() const {
    authoring::Project typed{m_name->text()};
    std::ranges::transform(m_answers, std::back_inserter(typed.answers), &QPlainTextEdit::toPlainText);
    return typed;
}

void ProjectForm::noteEdit() {
    const authoring::Project typed = project();
    m_shell.preferences.setValue(projectDraftKey, QStringList{typed.name} + typed.answers);
    m_status->setText(formatClock(std::chrono::seconds(typed.secondsToSay())) + " to say, of " +
                      formatClock(std::chrono::seconds(authoring::projectSeconds)));
    restyle(m_status, "tone", {});
}

void ProjectForm::save() {
    study::LiveLibrary& cards = m_shell.workspace.cards();
    const QString folder = cards.own().personalFolder() + "/my-projects";
    const QString id = authoring::freshId("project " + project().name, cards.library(), folder);
    QString problem = project().problem();
    if (problem.isEmpty()) {
        QDir().mkpath(folder);
        problem = saveFile(folder + '/' + id + ".yaml", authoring::projectCardText(id, project()).toUtf8())
                      .value_or(QString());
    }
    if (!problem.isEmpty()) {
        m_status->setText(problem);
        restyle(m_status, "tone", "bad");
        scrollTo(m_status);
        return;
    }
    m_shell.preferences.remove(projectDraftKey);
    cards.refresh();
    emit closed();
}

} // namespace vivalab::ui
