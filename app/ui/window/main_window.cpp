#include "app/ui/window/main_window.h"

#include "app/study/practice/practice_session.h"
#include "app/ui/diagnose/diagnose_page.h"
#include "app/ui/evidence/evidence_pane.h"
#include "app/ui/lab/lab_page.h"
#include "app/ui/library/library_page.h"
#include "app/ui/practice/practice_page.h"
#include "app/ui/progress/progress_page.h"
#include "app/ui/settings/settings_page.h"
#include "app/ui/style/appearance.h"
#include "app/ui/today/today_page.h"
#include "app/ui/widgets/banner.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/tab_order.h"
#include "app/ui/window/remembered.h"
#include "app/ui/window/shortcut_sheet.h"
#include "app/ui/window/sidebar.h"
#include "app/ui/write/new_card_dialog.h"
#include "app/ui/write/write_page.h"

#include <QFileInfo>
#include <QScreen>
#include <QShortcut>
#include <QWindow>

namespace vivalab::ui {

MainWindow::MainWindow(study::Workspace& workspace) : m_shell(workspace) {
    keepAppearance(m_shell.preferences, this);
    setWindowTitle("Vivalab");
    setMinimumSize(960, 500);
    if (!restoreGeometry(m_shell.preferences.value("geometry").toByteArray())) {
        resize(QSize(1360, 860).boundedTo(screen()->availableSize()));
    }

    m_sidebar = new Sidebar;
    for (const QString& title : pageTitles()) {
        m_sidebar->addPage(title, title.toLower());
    }
    QLabel* loading = named("loading", label("Loading your cards…", "muted"));
    loading->setAlignment(Qt::AlignCenter);
    m_stack = new QStackedWidget;
    m_stack->setMinimumWidth(456);
    m_stack->addWidget(loading);
    m_evidence = named("evidence", new EvidencePane);
    m_splitter = new QSplitter;
    m_splitter->setHandleWidth(1);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_stack);
    m_splitter->addWidget(m_evidence);
    m_notices = column({}, 0);
    m_cardProblems = column({}, 0);
    QFrame* banners = frame({}, column({m_notices, m_cardProblems}, 0));
    for (QWidget* part : std::initializer_list<QWidget*>{m_sidebar, banners, loading, m_evidence}) {
        dress(part);
    }
    fill(this, row({m_sidebar, {column({banners, {m_splitter, 1}}, 0), 1}}, 0));
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, [this] { close(); });

    connectShell();
    m_sidebar->setEnabled(false);
    connect(&workspace, &study::Workspace::becameReady, this, &MainWindow::begin);
    if (workspace.ready()) {
        begin();
    }
}

MainWindow::~MainWindow() {
    // The pages refer to the shell, which would otherwise go first.
    hide();
    delete m_splitter;
}

void MainWindow::connectShell() {
    connect(&m_shell, &Shell::pageRequested, this, &MainWindow::showPage);
    connect(&m_shell, &Shell::practiceRequested, this, &MainWindow::practise);
    connect(&m_shell, &Shell::subjectChanged, m_evidence, &EvidencePane::dismiss);
    connect(&m_shell, &Shell::placeRequested, this, &MainWindow::goTo);
    connect(&m_shell, &Shell::cardRequested, this, [this](const QString& id) { goTo({Page::Library, id}); });
    connect(&m_shell, &Shell::claimRequested, this, [this](const deck::Card& card, const QString& claimId) {
        if (const deck::Claim* claim = card.findClaim(claimId)) {
            m_evidence->open(card, *claim);
        }
    });
    const auto writing = [this] { return static_cast<WritePage*>(showPage(Page::Write)); };
    connect(&m_shell, &Shell::editRequested, this, [writing](const deck::Location& where) { writing()->edit(where); });
    connect(&m_shell, &Shell::claimOffered, this, [writing](const QString& claim) { writing()->addClaim(claim); });
    connect(&m_shell, &Shell::newCardRequested, this, [this, writing](const QString& suggested, const QString& claim) {
        askForNewCard(this, m_shell.workspace.cards().own(), suggested,
                      [writing, claim](const QString& question, const QString& folder) {
                          writing()->startCard(question, folder, claim);
                      });
    });
    connect(&m_shell.workspace, &study::Workspace::cardsChanged, this, &MainWindow::reportCardProblems);
    connect(&m_shell.workspace, &study::Workspace::notice, this, [this](const QString& message) {
        clear(m_notices);
        m_notices->addWidget(banner("notice", message));
    });
    connect(m_sidebar, &Sidebar::pageChosen, this, [this](int page) { showPage(static_cast<Page>(page)); });
    connect(m_sidebar, &Sidebar::backChosen, this, [this] { retrace(false); });
    connect(m_sidebar, &Sidebar::forwardChosen, this, [this] { retrace(true); });
    connect(m_sidebar, &Sidebar::shortcutsChosen, this, [this] { showShortcutSheet(this); });
    connect(m_evidence, &EvidencePane::toggled, this, [this](bool open) {
        fitPanes();
        m_splitter->setSizes({11 * width(), 9 * width()});
        if (!open) {
            m_stack->currentWidget()->setFocus();
        }
    });
}

void MainWindow::addShortcuts() {
    const auto add = [this](const QList<QKeySequence>& keys, const std::function<void()>& act) {
        auto* shortcut = new QShortcut(this);
        shortcut->setKeys(keys);
        connect(shortcut, &QShortcut::activated, this, act);
    };
    add({QKeySequence::Find}, [this] {
        m_evidence->dismiss();
        static_cast<LibraryPage*>(showPage(Page::Library))->focusSearch();
    });
    add({QKeySequence::New}, [this] { emit m_shell.newCardRequested({}, {}); });
    Appearance& look = Appearance::shared();
    add({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
        [&look] { look.setZoom(look.zoom() + Appearance::zoomStep); });
    add({Qt::CTRL | Qt::Key_Minus}, [&look] { look.setZoom(look.zoom() - Appearance::zoomStep); });
    add({Qt::CTRL | Qt::Key_0}, [&look] { look.setZoom(100); });
}

void MainWindow::begin() {
    m_sidebar->setEnabled(true);
    reportCardProblems();
    addShortcuts();
    const std::optional<study::Session> saved = m_shell.workspace.savedSession();
    if (saved && study::isUnderWay(*saved) && m_shell.workspace.library().findCard(saved->queue.value(0))) {
        static_cast<PracticePage*>(pageFor(Page::Practice))->resume(*saved);
        showPage(Page::Practice);
    } else if (WritePage::hasUnsavedText(m_shell.workspace)) {
        showPage(Page::Write);
    } else {
        goTo(savedPlace(m_shell.preferences, m_shell.workspace.today()));
    }
}

void MainWindow::practise(const study::Session& session) {
    static_cast<PracticePage*>(pageFor(Page::Practice))->start(session);
    showPage(Page::Practice);
}

QWidget* MainWindow::pageFor(Page page) {
    if (!m_pages.contains(page)) {
        m_pages[page] = makePage(page);
        dress(m_pages[page]);
        m_stack->addWidget(m_pages[page]);
    }
    return m_pages[page];
}

std::optional<Place> MainWindow::here() const {
    for (const auto& [page, widget] : m_pages) {
        if (widget == m_stack->currentWidget()) {
            const auto* revisitable = dynamic_cast<const Revisitable*>(widget);
            return Place{page, revisitable ? revisitable->subject() : QString()};
        }
    }
    return {};
}

QWidget* MainWindow::showPage(Page page) {
    if (const std::optional<Place> from = here(); from && from->page != page) {
        m_trail.leave(*from);
    }
    return raisePage(page);
}

void MainWindow::goTo(const Place& place) {
    if (const std::optional<Place> from = here(); from && from != place) {
        m_trail.leave(*from);
    }
    present(place);
}

void MainWindow::retrace(bool forward) {
    const Place from = here().value_or(Place());
    if (const std::optional<Place> place = forward ? m_trail.forward(from) : m_trail.back(from)) {
        present(*place);
    }
}

void MainWindow::present(const Place& place) {
    if (auto* revisitable = dynamic_cast<Revisitable*>(raisePage(place.page))) {
        revisitable->revisit(place.subject);
    }
}

QWidget* MainWindow::raisePage(Page page) {
    m_sidebar->setTrail(m_trail.canGoBack(), m_trail.canGoForward());
    QWidget* wanted = pageFor(page);
    if (m_stack->currentWidget() != wanted) {
        m_evidence->dismiss();
    }
    m_sidebar->setCurrent(static_cast<int>(page));
    m_stack->setCurrentWidget(wanted);
    wanted->setFocus();
    return wanted;
}

QWidget* MainWindow::makePage(Page page) {
    switch (page) {
    case Page::Today:
        return new TodayPage(m_shell);
    case Page::Practice:
        return new PracticePage(m_shell);
    case Page::Diagnose:
        return makeDiagnosePage(m_shell);
    case Page::Library:
        return new LibraryPage(m_shell);
    case Page::Lab:
        return new LabPage(m_shell);
    case Page::Progress:
        return new ProgressPage(m_shell);
    case Page::Write:
        return new WritePage(m_shell);
    case Page::Settings:
        break;
    }
    return new SettingsPage(m_shell);
}

void MainWindow::reportCardProblems() {
    const deck::Diagnostics& problems = m_shell.workspace.library().diagnostics;
    const auto first = std::ranges::find(problems, deck::Severity::Error, &deck::Diagnostic::severity);
    // A banner that was closed stays closed until there is news.
    const QString news = first == problems.end() ? QString() : deck::formatDiagnostic(*first);
    if (std::exchange(m_firstProblem, news) == news) {
        return;
    }
    clear(m_cardProblems);
    if (first != problems.end()) {
        deck::Diagnostic brief = *first;
        brief.where.file = QFileInfo(brief.where.file).fileName();
        QPushButton* all = onClick(named("showProblems", button("Show all", "link")), this,
                                   [this] { static_cast<LibraryPage*>(showPage(Page::Library))->showProblems(); });
        m_cardProblems->addWidget(banner("firstProblem", deck::formatDiagnostic(brief), all));
    }
}

void MainWindow::fitPanes() {
    m_sidebar->setCompact(width() < (m_evidence->isHidden() ? 1100 : 1500));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked && isVisible()) {
        activateWindow(); // Without a window manager, a dialog would not hand the keyboard back.
    }
    if (event->type() == QEvent::Show) {
        windowHandle()->installEventFilter(this);
    }
    return QWidget::event(event);
}

// On the native window, which sees the mouse's side buttons before any widget can swallow them.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress) {
        return false;
    }
    const Qt::MouseButton pressed = static_cast<QMouseEvent*>(event)->button();
    if (pressed != Qt::BackButton && pressed != Qt::ForwardButton) {
        return false;
    }
    retrace(pressed == Qt::ForwardButton);
    return true;
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    fitPanes();
}

bool MainWindow::focusNextPrevChild(bool next) {
    orderTabsByLayout(this);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    m_shell.preferences.setValue("geometry", saveGeometry());
    if (const std::optional<Place> place = here()) {
        savePlace(m_shell.preferences, *place, m_shell.workspace.today());
    }
}

} // namespace vivalab::ui
