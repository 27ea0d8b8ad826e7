#include "app/ui/write/own_cards_view.h"

#include "app/ui/card/card_links.h"
#include "app/ui/transfer/export_dialog.h"
#include "app/ui/transfer/import_dialog.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/file_choice.h"
#include "app/ui/widgets/opening.h"

namespace vivalab::ui {
namespace {

QWidget* actionCard(const QString& iconName, const QString& title, const QString& detail, const Part& action) {
    return cardFrame(column({row({iconView(iconName, &render::Theme::accent, 22), label(title, "strong"), stretch}, 10),
                             {paragraph(detail, "small"), 1, Qt::AlignTop},
                             action},
                            10));
}

} // namespace

OwnCardsView::OwnCardsView(Shell& shell) : LivePage(shell, 760) {
    connect(&shell.workspace, &study::Workspace::cardsChanged, this, &OwnCardsView::showImported);
}

void OwnCardsView::build() {
    const deck::OwnDecks& own = m_shell.workspace.cards().own();
    QBoxLayout* folders = column({folderRow("Written or imported here", own.personalFolder(), false)}, 14);
    for (const QString& folder : own.added()) {
        folders->addWidget(folderRow(QFileInfo(folder).fileName(), folder, true));
    }
    QPushButton* add = onClick(named("addFolder", button("Add a folder", {}, "plus")), this, [this] {
        chooseFolder(this, "Add a folder of cards", [this](const QString& folder) { addFolder(folder); });
    });
    content()->addLayout(column({label("Write", "title"), actions()}, 14));
    content()->addSpacing(8);
    content()->addLayout(
        column({row({{column({label("Your folders", "heading"),
                              paragraph("Save a card there with any editor, and it shows here at once.", "small")},
                             2),
                      1},
                     add}),
                cardFrame(folders)},
               12));
    QList<const deck::Card*> mine;
    for (const deck::Card& card : m_shell.workspace.library().cards) {
        if (!m_shell.workspace.cards().isBundled(card.where.file)) {
            mine << &card;
        }
    }
    if (!mine.isEmpty()) {
        content()->addSpacing(8);
        content()->addLayout(column(
            {label("Your cards", "heading"), frame("card", column({cardLinks(m_shell, mine)}), {10, 8, 10, 8})}, 12));
    }
}

QLayout* OwnCardsView::actions() {
    QPushButton* write = onClick(named("newCard", button("New card", "primary")), this,
                                 [this] { emit m_shell.newCardRequested({}, {}); });
    QPushButton* bring = onClick(named("importCards", button("Import…")), this, [this] {
        chooseFileToOpen(this, {"Notes, spreadsheets and Anki decks", importing::extensions().join(' ')},
                         [this](const QString& file) { importNotes(file); });
    });
    QPushButton* bringFolder = onClick(named("importFolder", button("Folder…")), this, [this] {
        chooseFolder(this, "Import a folder of notes", [this](const QString& folder) { importNotes(folder); });
    });
    QPushButton* take = onClick(named("exportCards", button("Export…")), this,
                                [this] { openExportDialog(m_shell.workspace, {}, this); });
    return row({{actionCard("write", "Write",
                            "Start a card of your own. To change a bundled one, press Edit in the Library.", write),
                 1},
                {actionCard("bring", "Bring", "Turn Markdown notes, a spreadsheet or an Anki deck into cards.",
                            row({{bring, 1}, {bringFolder, 1}})),
                 1},
                {actionCard("export", "Take",
                            "Study elsewhere: an Anki deck, one page for your phone, or a spreadsheet.", take),
                 1}},
               12);
}

QWidget* OwnCardsView::folderRow(const QString& title, const QString& folder, bool removable) {
    const QList<deck::Card>& cards = m_shell.workspace.library().cards;
    const qsizetype count = std::ranges::count_if(
        cards, [prefix = folder + '/'](const deck::Card& card) { return card.where.file.startsWith(prefix); });
    const bool missing = removable && !QFileInfo::exists(folder);
    QLabel* path = paragraph(QDir::toNativeSeparators(folder), "small");
    path->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* open = onClick(button("Open", "link"), this, [this, folder] {
        QDir().mkpath(folder);
        openOutside(QUrl::fromLocalFile(folder), this);
    });
    open->setDisabled(missing);
    QPushButton* forget = nullptr;
    if (removable) {
        forget = onClick(
            named("forgetFolder", iconButton("close", "Stop reading this folder. Its files and your progress stay.")),
            this, [this, folder] {
                QStringList folders = m_shell.workspace.cards().own().added();
                folders.removeAll(folder);
                setFolders(folders);
            });
    }
    return frame({}, row({iconView("folder", &render::Theme::muted, 22),
                          {column({paragraph(title, "strong"), path}, 1), 1},
                          named("folderCount", label(missing ? "Missing" : counted(count, "card"), "chip")),
                          open,
                          forget},
                         12));
}

void OwnCardsView::importNotes(const QString& file) {
    study::Workspace& workspace = m_shell.workspace;
    auto* dialog =
        new ImportDialog(file, workspace.cards().own().personalFolder(), workspace.cards().own().paths(), this);
    connect(dialog, &ImportDialog::imported, this, [this, &workspace](const QString& firstCard) {
        m_imported = firstCard;
        workspace.cards().refresh();
        showImported();
    });
    dialog->open();
}

void OwnCardsView::showImported() {
    if (!m_imported.isEmpty() && m_shell.workspace.library().findCard(m_imported)) {
        const QString card = std::exchange(m_imported, {});
        if (isVisible()) {
            emit m_shell.cardRequested(card);
        }
    }
}

void OwnCardsView::addFolder(const QString& folder) {
    setFolders(m_shell.workspace.cards().own().added() << folder);
}

void OwnCardsView::setFolders(const QStringList& folders) {
    study::LiveLibrary& cards = m_shell.workspace.cards();
    if (!cards.own().setAdded(folders)) {
        emit m_shell.notice("The list of folders could not be saved in " + m_shell.preferences.fileName());
    }
    cards.refresh();
}

} // namespace vivalab::ui
