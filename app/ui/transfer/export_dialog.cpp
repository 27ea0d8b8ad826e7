#include "app/ui/transfer/export_dialog.h"

#include "app/exchange/export/cache/cache.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/file_choice.h"
#include "app/ui/widgets/meter.h"

namespace vivalab::ui {
namespace {

constexpr int dialogWidth = 500;

QPushButton* formatButton(const exchange::Format& format) {
    QPushButton* choice = named("format." + format.suffix, button({}, "choice"));
    choice->setCheckable(true);
    choice->setAutoDefault(false); // Enter exports.
    choice->setAccessibleName(format.name);
    choice->setAccessibleDescription(format.purpose);
    QFrame* words = frame({}, column({row({label(format.name, "strong"), stretch, label('.' + format.suffix, "small")}),
                                      label(format.purpose, "small")},
                                     2));
    words->setAttribute(Qt::WA_TransparentForMouseEvents);
    fill(choice, column({words}), {14, 9, 14, 9});
    choice->setMinimumHeight(60);
    return choice;
}

bool hasProjects(const ExportScope& scope) {
    return std::ranges::count(scope.cards, deck::Kind::Project, &deck::Card::kind) > 0;
}

} // namespace

void openExportDialog(const study::Workspace& workspace, const QList<deck::Card>& listed, QWidget* parent) {
    const deck::Library& library = workspace.library();
    QList<ExportScope> scopes{{"All", library.cards}};
    if (!listed.isEmpty() && listed.size() < library.cards.size()) {
        scopes.prepend({"Listed", listed});
    }
    for (const auto& [name, subset] :
         {std::pair("Core set", exchange::Subset::Core), {"Weak", exchange::Subset::Weak}}) {
        const QList<deck::Card> cards =
            exchange::cardsOf(subset, library, workspace.settings(), workspace.history(), workspace.now());
        if (!cards.isEmpty()) {
            scopes.append({name, cards});
        }
    }
    (new ExportDialog(library, scopes, exchange::cacheFolderFor(workspace.dataFolder()), parent))->open();
}

ExportDialog::ExportDialog(const deck::Library& library, QList<ExportScope> scopes, const QString& cacheFolder,
                           QWidget* parent)
    : QDialog(parent),
      m_scopes(std::move(scopes)),
      m_selection(exchange::selectionOf(library, {})),
      m_scope(new ChoiceBar("exportScope", QStringList(m_scopes.size()))),
      m_count(named("exportCount", label({}, "muted"))),
      m_choices(makeChoices()),
      m_progress(named("exportProgress", new Meter("Progress of the export"))),
      m_status(named("exportOutcome", paragraph({}, "detail"))),
      m_close(named("closeExport", button("Cancel"))),
      m_start(named("startExport", button("Export…", "primary"))) {
    setWindowTitle("Export cards");
    setAttribute(Qt::WA_DeleteOnClose);
    fixWidth(this, dialogWidth);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);
    m_status->setMinimumHeight(36);
    m_status->setAlignment(Qt::AlignTop);
    fill(this, column({m_choices, m_progress, {m_status, 1}, row({stretch, m_close, m_start})}, 8), {22, 20, 22, 18});

    onClick(m_close, this, [this] { reject(); });
    onClick(m_start, this, [this] { chooseFile(); });
    connect(&m_exporter, &exchange::Exporter::finished, this, &ExportDialog::finish);
    connect(&m_exporter, &exchange::Exporter::progressed, this, [this](double share, qsizetype cardsDone) {
        m_progress->setShare(share);
        m_status->setText(
            QString("Exporting… %L1 of %2").arg(cardsDone).arg(counted(m_selection.cards.size(), "card")));
    });
    connect(m_scope, &ChoiceBar::chosen, this, &ExportDialog::showChoice);
    m_exporter.setCacheFolder(cacheFolder);
    m_start->setDefault(true);
    showChoice();
}

QWidget* ExportDialog::makeChoices() {
    QBoxLayout* choices = column({row({label("Export cards", "heading"), stretch, m_count}), m_scope});
    if (m_scopes.size() == 1) {
        m_scope->hide();
    }
    choices->addSpacing(4);
    for (int index = 0; index < exchange::exportFormats().size(); ++index) {
        QPushButton* choice = formatButton(exchange::exportFormats()[index]);
        m_formats.addButton(choice, index);
        choices->addWidget(choice);
    }
    if (std::ranges::any_of(m_scopes, hasProjects)) {
        m_projects = named("exportProjects", new QCheckBox("Include my own projects, which are private"));
        connect(m_projects, &QCheckBox::toggled, this, &ExportDialog::showChoice);
        choices->addWidget(m_projects);
    }
    m_formats.button(0)->setChecked(true);
    return frame({}, choices);
}

QList<deck::Card> ExportDialog::cardsIn(int scope) const {
    const QList<deck::Card>& cards = m_scopes[scope].cards;
    return m_projects && !m_projects->isChecked() ? exchange::withoutProjects(cards) : cards;
}

QList<deck::Card> ExportDialog::chosenCards() const {
    return cardsIn(m_scope->current());
}

void ExportDialog::showChoice() {
    for (int scope = 0; scope < m_scopes.size(); ++scope) {
        m_scope->findChild<QPushButton*>("exportScope." + QString::number(scope))
            ->setText(QString("%1 (%L2)").arg(m_scopes[scope].name).arg(cardsIn(scope).size()));
    }
    const qsizetype count = chosenCards().size();
    m_count->setText(counted(count, "card"));
    enter(
        Stage::Choosing,
        count == 0
            ? "There are no cards to export."
            : "Each chart comes from running its claim, so a first export can take minutes. Later ones take seconds.");
}

void ExportDialog::chooseFile() {
    const exchange::Format& format = exchange::exportFormats()[m_formats.checkedId()];
    chooseFileToSave(this, "vivalab-cards", {{format.name, format.suffix}},
                     [this, &format](const QString& path) { start(format, path); });
}

void ExportDialog::start(const exchange::Format& format, const QString& path) {
    if (exchange::formatOf(path) != &format) {
        enter(Stage::Choosing, QString("Nothing was saved: the file's name must end in .%1.").arg(format.suffix),
              "bad");
        return;
    }
    m_path = path;
    m_progress->setShare(0);
    enter(Stage::Running, "Exporting…");
    m_selection.cards = chosenCards();
    m_exporter.start(m_selection, format.makeWriter, path);
}

void ExportDialog::finish(const QString& error) {
    if (!error.isEmpty()) {
        enter(Stage::Choosing, error, "bad");
        return;
    }
    const qsizetype doubts = m_exporter.doubts().size();
    QString status =
        QString("Saved %1 as %2.").arg(counted(m_selection.cards.size(), "card"), QFileInfo(m_path).fileName());
    if (doubts > 0) {
        status += QString(" It marks %1 as failing or untested.").arg(counted(doubts, "claim"));
    }
    m_progress->setShare(1);
    enter(Stage::Saved, status, doubts > 0 ? "warning" : "good");
}

void ExportDialog::enter(Stage stage, const QString& status, const QString& tone) {
    const bool focusStays = stage == m_stage && isVisible();
    m_stage = stage;
    m_choices->setEnabled(stage != Stage::Running);
    m_start->setEnabled(stage != Stage::Running && !chosenCards().isEmpty());
    m_progress->setVisible(stage != Stage::Choosing);
    m_close->setText(stage == Stage::Running ? "Stop" : stage == Stage::Saved ? "Done" : "Cancel");
    m_status->setText(status);
    restyle(m_status, "tone", tone);
    if (!focusStays) {
        (stage == Stage::Choosing ? m_formats.checkedButton() : m_close)->setFocus();
    }
    if (isVisible()) {
        resize(dialogWidth, std::max(height(), heightForWidth(dialogWidth)));
    }
}

void ExportDialog::reject() {
    if (m_stage == Stage::Running) {
        m_exporter.cancel();
        enter(Stage::Choosing, "Stopped. No file was changed.");
    } else {
        done(m_stage == Stage::Saved ? Accepted : Rejected);
    }
}

void ExportDialog::closeEvent(QCloseEvent* event) {
    if (m_stage == Stage::Running) {
        reject();
    }
    QDialog::closeEvent(event);
}

} // namespace vivalab::ui
