#include "app/ui/lab/claim_dialog.h"

#include "app/authoring/claim_text.h"
#include "app/authoring/control_search.h"
#include "app/ui/editor/yaml_editor.h"
#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"

#include <QClipboard>

namespace vivalab::ui {

void offerClaim(Shell& shell, QWidget* parent, const evidence::Snapshot& run) {
    const QList<const engine::MetricSpec*> metrics = authoring::claimableMetrics(run);
    QComboBox* metric = named("claimMetric", comboBox("What the claim is about"));
    for (const engine::MetricSpec* each : metrics) {
        metric->addItem(QString::fromStdString(each->label));
    }
    auto* yaml = named("claimYaml", new YamlEditor({}));
    yaml->setMinimumHeight(Appearance::shared().scaled(290));
    QLabel* status = named("controlStatus", paragraph({}, "small"));
    auto* search = new authoring::ControlSearch(yaml);
    const auto conclude = [=](const std::optional<evidence::Overrides>& control) {
        const engine::MetricSpec& chosen = *metrics.at(metric->currentIndex());
        const bool edited = yaml->text() != authoring::claimText(run, chosen);
        if (!edited) {
            yaml->setPlainText(authoring::claimText(run, chosen, control));
        }
        status->setText(
            edited    ? "A claim earns trust when its band comes from theory and a control breaks it."
            : control ? "The control is a setting that breaks the claim. Keep it if it is the cause that you mean."
                      : "No one setting breaks it. Narrow its band, or name a control yourself.");
    };
    const auto draft = [=] {
        const engine::MetricSpec& chosen = *metrics.at(metric->currentIndex());
        yaml->setPlainText(authoring::claimText(run, chosen));
        status->setText("Looking for a setting that breaks it…");
        search->start(run, chosen);
    };
    QObject::connect(search, &authoring::ControlSearch::finished, yaml, conclude);
    QObject::connect(metric, &QComboBox::activated, yaml, draft);
    draft();

    QList<QPushButton*> actions{onClick(named("copyClaim", button("Copy")), parent,
                                        [yaml] { QApplication::clipboard()->setText(yaml->text()); })};
    // Queued, so that this dialog has closed before the next page or dialog takes the focus.
    const auto later = [&shell](const std::function<void()>& act) { QTimer::singleShot(0, &shell, act); };
    if (!shell.fileInEditor.isEmpty()) {
        actions << onClick(named("claimToOpenCard", button("Add to the open card")), parent, [&shell, later, yaml] {
            later([&shell, claim = yaml->text()] { emit shell.claimOffered(claim); });
        });
    }
    const QString question = QString::fromStdString(run.experiment.demo->title) + ": what happens, and why?";
    actions << onClick(
        withKeys(named("claimToNewCard", button("Start a card with it", "primary")), confirmKeys()), parent,
        [&shell, later, yaml, question] {
            later([&shell, question, claim = yaml->text()] { emit shell.newCardRequested(question, claim); });
        });
    openDialog(parent, "Make this a claim",
               column({row({label("The claim is about", "small"), {metric, 1}}, 10), yaml, status}, 10), actions, 700);
    metric->setFocus();
}

} // namespace vivalab::ui
