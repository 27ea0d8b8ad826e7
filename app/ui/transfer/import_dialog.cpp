#include "app/ui/transfer/import_dialog.h"

#include "app/deck/card_writer.h"
#include "app/deck/folder_walk.h"
#include "app/ui/transfer/import_choices.h"
#include "app/ui/transfer/import_preview.h"
#include "app/ui/widgets/choice_bar.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/meter.h"

#include <QDir>
#include <QStackedLayout>

namespace vivalab::ui {
namespace {

using importing::Status;

QString summary(const importing::Plan& plan) {
    QString text = QString("%1 new · %2 already there")
                       .arg(plan.count(Status::New))
                       .arg(plan.cards.size() - plan.count(Status::New));
    if (const qsizetype differing = plan.count(Status::Differs); differing > 0) {
        text += QString(", %1 of them different").arg(differing);
    }
    return text + ". Cards that you already have are never changed.";
}

} // namespace

ImportDialog::ImportDialog(const QString& file, const QString& decksFolder, const QStringList& alsoKept,
                           QWidget* parent)
    : QDialog(parent),
      m_file(file),
      m_decksFolder(decksFolder),
      m_keptPaths(QStringList{decksFolder} + alsoKept),
      m_status(named("importStatus", paragraph({}, "muted"))),
      m_tabs(row({})),
      m_pages(new QStackedLayout),
      m_preview(new ImportPreview),
      m_progress(named("importProgress", new Meter("Progress of the import"))),
      m_deck(named("importDeck", new QLineEdit(deck::undescribedDeck(QFileInfo(file).completeBaseName()).title))),
      m_choices(new ImportChoices),
      m_import(named("importConfirm", button("Import", "primary"))) {
    setWindowTitle("Import cards");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 640);
    m_deck->setAccessibleName("Deck");
    m_deck->setPlaceholderText("Name the deck");
    m_deck->setMaxLength(80);
    fixWidth(m_deck, 240);
    m_import->setDefault(true);
    QPushButton* cancel = onClick(named("cancel", button("Cancel")), this, [this] { reject(); });
    cancel->setAutoDefault(false);
    m_pages->addWidget(m_preview);
    QLayout* heading = column({paragraph("Import " + QFileInfo(file).fileName(), "heading"), m_status}, 4);
    fill(this,
         column({row({{heading, 1}, m_tabs}, 16),
                 m_choices,
                 {m_pages, 1},
                 m_progress,
                 row({label("Deck", "muted"), m_deck, stretch, cancel, m_import})},
                12),
         {22, 20, 22, 18});

    onClick(m_import, this, [this] { startWriting(); });
    connect(m_deck, &QLineEdit::textChanged, this, [this] { enter(m_stage); });
    connect(m_choices, &ImportChoices::changed, this, &ImportDialog::startReading);
    connect(&m_job, &ImportJob::progressed, m_progress, &Meter::setShare);
    connect(&m_job, &ImportJob::planned, this, &ImportDialog::showPlan);
    connect(&m_job, &ImportJob::written, this, &ImportDialog::finish);
    connect(&m_job, &ImportJob::failed, this, &ImportDialog::showFailure);
    connect(&m_job, &ImportJob::cancelled, this, [this] { done(Rejected); });
    m_deck->setFocus();
    startReading();
}

void ImportDialog::reject() {
    m_job.cancel();
    if (m_stage != Stage::Writing) {
        QDialog::reject();
    }
}

void ImportDialog::enter(Stage stage) {
    m_stage = stage;
    m_progress->setVisible(stage != Stage::Ready);
    m_deck->setEnabled(stage != Stage::Writing);
    m_choices->setEnabled(stage != Stage::Writing);
    m_import->setEnabled(stage == Stage::Ready && m_plan.count(Status::New) > 0 && !m_deck->text().trimmed().isEmpty());
}

void ImportDialog::begin(Stage stage, const QString& status) {
    m_status->setText(status);
    restyle(m_status, "tone", {});
    m_progress->setShare(0);
    enter(stage);
}

void ImportDialog::startReading() {
    begin(Stage::Reading, "Reading…");
    m_job.read(m_file, m_keptPaths, m_choices->choices());
}

void ImportDialog::showPlan(const importing::Plan& plan) {
    delete findChild<ChoiceBar*>();
    delete m_pages->widget(1);
    m_plan = plan;
    const qsizetype fresh = plan.count(Status::New);
    m_import->setText(fresh > 0 ? "Import " + counted(fresh, "card") : "Import");
    m_choices->showFound(plan);
    m_preview->setPlan(plan);
    if (!plan.diagnostics.isEmpty()) {
        m_pages->addWidget(importWarnings(plan));
    }
    if (plan.cards.isEmpty()) {
        m_pages->setCurrentIndex(1);
        showFailure(plan.wrongEncoding ? "Choose this file's encoding, and check the letters in the preview."
                                       : "Nothing can be imported in this layout.");
        return;
    }
    if (!plan.diagnostics.isEmpty()) {
        auto* tabs = new ChoiceBar("importTabs",
                                   {counted(plan.cards.size(), "card"), counted(plan.diagnostics.size(), "warning")});
        for (QPushButton* tab : tabs->findChildren<QPushButton*>()) {
            tab->setAutoDefault(false);
        }
        connect(tabs, &ChoiceBar::chosen, m_pages, &QStackedLayout::setCurrentIndex);
        m_tabs->addWidget(tabs);
    }
    m_status->setText(summary(plan));
    enter(Stage::Ready);
}

void ImportDialog::showFailure(const QString& message) {
    m_status->setText(capitalized(message));
    restyle(m_status, "tone", "bad");
    enter(Stage::Ready);
}

QString ImportDialog::deckFolder() const {
    const QString name = deck::slug(m_deck->text());
    if (name.isEmpty()) {
        return QDir(m_decksFolder).filePath("imported");
    }
    // A folder with a bundled deck's name would join that deck, and give it a new title.
    return QDir(m_decksFolder).filePath(QFileInfo::exists(":/content/" + name) ? name + "-imported" : name);
}

void ImportDialog::startWriting() {
    begin(Stage::Writing, "Writing…");
    m_job.write(m_plan, deckFolder(), m_deck->text().simplified());
}

void ImportDialog::finish() {
    m_stage = Stage::Ready;
    accept();
    emit imported(m_plan.cards.at(m_plan.statuses.indexOf(Status::New)).id);
}

} // namespace vivalab::ui
