#include "app/ui/window/banners.h"

#include "app/ui/widgets/elements.h"

namespace vivalab::ui {
namespace {

QWidget* banner(const QString& name, const QString& message, QPushButton* action = nullptr) {
    constexpr int longestShown = 500;
    QPushButton* close = iconButton("close", "Hide this message");
    QLabel* text = named(name, paragraph(message.left(longestShown), "detail"));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFrame* strip =
        frame("banner", row({iconView("warning", &render::Theme::warning), {text, 1}, action, close}), {16, 6, 10, 6});
    onClick(close, strip, [strip] { strip->hide(); });
    return strip;
}

} // namespace

Banners::Banners(const study::Workspace& workspace) : m_workspace(workspace), m_cardProblems(column({}, 0)) {
    QBoxLayout* notices = column({}, 0);
    fill(this, column({notices, m_cardProblems}, 0));
    connect(&workspace, &study::Workspace::notice, this, [notices](const QString& message) {
        clear(notices);
        notices->addWidget(banner("notice", message));
    });
    connect(&workspace, &study::Workspace::becameReady, this, &Banners::reportCardProblems);
    connect(&workspace, &study::Workspace::cardsChanged, this, &Banners::reportCardProblems);
    reportCardProblems();
}

void Banners::reportCardProblems() {
    const deck::Diagnostics& problems = m_workspace.library().diagnostics;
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
        QPushButton* all =
            onClick(named("showProblems", button("Show all", "link")), this, [this] { emit problemsRequested(); });
        m_cardProblems->addWidget(banner("firstProblem", deck::formatDiagnostic(brief), all));
    }
}

} // namespace vivalab::ui
