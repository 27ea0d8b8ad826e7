#include "app/ui/progress/progress_page.h"

#include "app/exchange/export/cache/cache.h"
#include "app/exchange/export/sheet/cheat_sheet.h"
#include "app/study/practice/practice_session.h"
#include "app/ui/plan/readiness_parts.h"
#include "app/ui/progress/history_view.h"
#include "app/ui/progress/mistakes_view.h"
#include "app/ui/progress/overview.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/figures.h"
#include "app/ui/widgets/file_choice.h"

namespace vivalab::ui {

namespace {

QWidget* nothingYet(Shell& shell, const QString& promise) {
    QPushButton* start = onClick(named("startFirst", button("Start practising", "primary")), &shell,
                                 [&shell] { emit shell.practiceRequested(study::dailySession()); });
    return frame({}, column({stretch,
                             {iconView("progress", &render::Theme::accent, 36), 0, Qt::AlignHCenter},
                             {label("Nothing graded yet", "heading"), 0, Qt::AlignHCenter},
                             {label(promise, "muted"), 0, Qt::AlignHCenter},
                             {start, 0, Qt::AlignHCenter},
                             stretch,
                             stretch},
                            12));
}

} // namespace

ProgressPage::ProgressPage(Shell& shell)
    : m_shell(shell),
      m_tabs(new ChoiceBar("progressTab", {"Overview", "Mistakes", "History"}, ChoiceBar::Look::Tabs)),
      m_export(named("cheatSheet", button("Cheat sheet", {}, "save"))),
      m_status(named("exportStatus", paragraph({}, "small"))),
      m_content(column({})) {
    m_export->setToolTip("Save your weakest cards as a PDF to print");
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    fill(this, column({frame({}, column({row({label("Progress", "title"), {m_status, 1}, m_export}, 14), m_tabs}, 4),
                             {pageMargin, 18, pageMargin, 0}),
                       {m_content, 1}},
                      0));
    connect(m_tabs, &ChoiceBar::chosen, this, &ProgressPage::showTab);
    connect(&shell.workspace, &study::Workspace::changed, this, [this] {
        if (m_empty != m_shell.workspace.history().cards().isEmpty()) {
            showTab();
        }
    });
    onClick(m_export, this, [this] {
        chooseFileToSave(this, "vivalab-cheat-sheet", {{"PDF document", "pdf"}},
                         [this](const QString& path) { exportCheatSheet(path); });
    });
    showTab();
}

void ProgressPage::showTab() {
    if (isVisible()) {
        emit m_shell.subjectChanged();
    }
    m_empty = m_shell.workspace.history().cards().isEmpty();
    clear(m_content);
    if (m_empty) {
        const QStringList promises{"How ready you are, for each round and deck, shows here.",
                                   "The points that you miss most, and the red flags that you say, gather here.",
                                   "Each card that you grade is listed here, with every answer you gave."};
        m_content->addWidget(nothingYet(m_shell, promises[m_tabs->current()]));
    } else if (m_tabs->current() == 0) {
        m_content->addWidget(new Overview(m_shell));
    } else if (m_tabs->current() == 1) {
        m_content->addWidget(new MistakesView(m_shell));
    } else {
        m_content->addWidget(new HistoryView(m_shell));
    }
}

void ProgressPage::exportCheatSheet(const QString& path) {
    const study::Workspace& workspace = m_shell.workspace;
    QList<deck::Card> cards;
    for (const QString& id : study::weakSpotsSession(workspace).cards()) {
        cards << *workspace.library().findCard(id);
    }
    const bool graded = !cards.isEmpty();
    if (!graded) {
        cards = workspace.chosenCards().mid(0, study::weakSpotCount);
    }
    auto* sheet = new exchange::CheatSheetExport(this);
    sheet->setCacheFolder(exchange::cacheFolderFor(workspace.dataFolder()));
    connect(sheet, &exchange::CheatSheetExport::progressed, m_status,
            [this](double share) { m_status->setText("Running the experiments… " + percent(share)); });
    connect(sheet, &exchange::CheatSheetExport::finished, this, [this, sheet, path](const QString& error) {
        m_export->setEnabled(true);
        m_status->setText(error.isEmpty() ? "Saved " + QFileInfo(path).fileName() : error);
        restyle(m_status, "tone", error.isEmpty() ? "good" : "bad");
        sheet->deleteLater();
    });
    m_export->setEnabled(false);
    restyle(m_status, "tone", {});
    const QString occasion = workspace.interviewAhead() ? ", for " + dayName(workspace.targetDay()) : QString();
    sheet->start(cards,
                 (graded ? "Your weakest cards" : "The most asked cards") + occasion + " · " +
                     stateCounts(workspace.plan().readiness),
                 path);
}

} // namespace vivalab::ui
