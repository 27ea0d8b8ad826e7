#include "app/ui/exercises/code_form.h"

#include "app/coding/test_run.h"
#include "app/coding/watched_file.h"
#include "app/deck/card_writer.h"
#include "app/ui/card/card_links.h"
#include "app/ui/card/card_parts.h"
#include "app/ui/editor/python_editor.h"
#include "app/ui/exercises/test_results.h"
#include "app/ui/widgets/elements.h"
#include "app/ui/widgets/layout.h"
#include "app/ui/widgets/reading_column.h"

#include <QClipboard>
#include <QRandomGenerator>

namespace vivalab::ui {
namespace {

class CodeForm : public AnswerForm {
public:
    CodeForm(Shell& shell, study::Round& round, bool interviewing)
        : m_shell(shell),
          m_round(round),
          m_interviewing(interviewing),
          m_editor(named("answer", new PythonEditor(round.draft().isEmpty() ? round.card().exercise->code.starter
                                                                            : round.draft()))),
          m_file(new coding::WatchedFile(QString("%1/solutions/%2-%3.py")
                                             .arg(shell.workspace.dataFolder(), deck::slug(round.card().id))
                                             .arg(round.attempt().seed % 100'000),
                                         this)),
          m_results(column({})),
          m_run(withKeys(named("runTests", button("Run the tests", {}, "play")), {Qt::CTRL | Qt::Key_R})),
          m_watch(named("watchFile", button({}, "quiet"))),
          m_path(named("watchedPath", paragraph({}, "small"))) {
        const CardParts parts(round.card());
        auto* left = new QScrollArea;
        left->setWidgetResizable(true);
        left->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        left->setFocusPolicy(Qt::StrongFocus);
        left->setAccessibleName("The task and its test results");
        left->setWidget(
            frame({},
                  column({parts.prose(round.card().heading(), {.pixelSize = 20, .weight = QFont::DemiBold}),
                          named("question", parts.prose(round.card().exercise->code.prompt, {.pixelSize = 14})),
                          m_results, stretch},
                         10),
                  {0, 0, 8, 0}));
        m_path->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_editor->setMinimumHeight(220);
        m_editor->moveCursor(QTextCursor::End);
        fill(this,
             row({{left, 4},
                  {column({{m_editor, 1}, m_path, row({m_watch, stretch, label(m_run->toolTip(), "small"), m_run})}, 6),
                   5}},
                 12));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        setFocusProxy(m_editor);
        connect(m_editor, &QPlainTextEdit::textChanged, this, [this] { takeText(); });
        connect(m_file, &coding::WatchedFile::changed, m_editor, &SourceEditor::replaceText);
        connect(m_file, &coding::WatchedFile::unreadable, &shell, &Shell::notice);
        onClick(m_run, this, [this] { runTests(false); });
        onClick(m_watch, this, [this] { toggleWatching(); });
        showWatching();
    }

    QString action() const override {
        return m_lastFailed == m_editor->text() ? "Hand it in as it is" : "Test it and hand it in";
    }
    bool canSubmit() const override { return !m_running; }
    void submit() override { runTests(true); }

private:
    /// A change of theme counts as a change of text.
    void takeText() {
        const QString text = m_editor->text();
        if (text != (m_round.draft().isEmpty() ? m_round.card().exercise->code.starter : m_round.draft())) {
            m_round.setDraft(text);
            m_editor->setRemarks({});
            emit edited();
        }
    }

    void toggleWatching() {
        if (m_file->isWatched()) {
            m_file->stop();
        } else if (const QString error = m_file->start(m_editor->text()); !error.isEmpty()) {
            emit m_shell.notice("The file cannot be used. " + error);
        } else {
            QGuiApplication::clipboard()->setText(m_file->path());
        }
        showWatching();
    }

    void showWatching() {
        m_editor->setReadOnly(m_file->isWatched());
        m_watch->setText(m_file->isWatched() ? "Write here again" : "Use my own editor");
        m_path->setText("Edit this file, whose path is on the clipboard. Each save shows here.\n" + m_file->path());
        m_path->setVisible(m_file->isWatched());
    }

    void runTests(bool handingIn) {
        m_file->look();
        const QString source = m_editor->text();
        const QStringList pythons = coding::pythonsToTry(m_shell.preferences.value(coding::pythonSetting).toString());
        if (handingIn && m_lastFailed == source) {
            handIn(m_lastReport);
            return;
        }
        m_running =
            new coding::TestRun(m_round.card(), {source}, pythons, QRandomGenerator::global()->generate(), this);
        m_run->setEnabled(false);
        emit edited();
        connect(m_running, &coding::TestRun::finished, this, [=, this](const coding::Report& report) {
            std::exchange(m_running, nullptr)->deleteLater();
            m_run->setEnabled(true);
            m_lastReport = report;
            m_lastFailed = report.passed() || !report.ran ? std::nullopt : std::optional(source);
            showReport(report);
            emit edited();
            if (handingIn && report.passed() && source == m_editor->text()) {
                handIn(report);
            }
        });
    }

    void showReport(coding::Report report) {
        if (m_interviewing) {
            report.mistakeId.clear();
        }
        QList<authoring::Remark> remarks;
        for (const coding::TestResult& test : report.tests) {
            if (test.line > 0 && std::ranges::count(remarks, test.line, &authoring::Remark::line) == 0) {
                remarks.append({.line = test.line, .tone = authoring::Remark::Tone::Bad, .text = test.error});
            }
        }
        m_editor->setRemarks(remarks);
        clear(m_results);
        QWidget* results = testResults(m_shell, m_round.card(), report);
        m_results->addWidget(results);
        scrollTo(results->findChild<QWidget*>("verdictOfAnswer"), 200);
    }

    void handIn(const coding::Report& report) {
        m_file->stop();
        m_round.takeTestResult(report.passed(), report.mistakeId);
        emit answered();
    }

    Shell& m_shell;
    study::Round& m_round;
    bool m_interviewing;
    PythonEditor* m_editor;
    coding::WatchedFile* m_file;
    QBoxLayout* m_results;
    QPushButton* m_run;
    QPushButton* m_watch;
    QLabel* m_path;
    coding::TestRun* m_running = nullptr;
    coding::Report m_lastReport;
    std::optional<QString> m_lastFailed; ///< The source, if the last run did not pass.
};

} // namespace

AnswerForm* codeForm(Shell& shell, study::Round& round, bool interviewing) {
    return new CodeForm(shell, round, interviewing);
}

QWidget* codeResult(Shell& shell, const study::Round& round) {
    const CardParts parts(round.card(), shell.claimOpener());
    const study::Attempt& attempt = round.attempt();
    const bool passed = attempt.points.value(deck::rightPoint);
    QWidget* own = named("ownAnswer", codeListing(attempt.typed.trimmed()));
    QLayout* reference = column(
        {eyebrow("A reference solution"), named("modelAnswer", parts.prose(round.card().basics.text)), stretch}, 6);
    return frame({}, column({verdictNote(passed, passed ? "Every test passes" : "It does not pass every test",
                                         mistakeNote(shell, round.card(), attempt.redFlags.key(true))),
                             row({{column({eyebrow("Yours"), own, stretch}, 6), 4}, {reference, 5}}, 14),
                             cardBehind(shell, round.card())},
                            12));
}

} // namespace vivalab::ui
