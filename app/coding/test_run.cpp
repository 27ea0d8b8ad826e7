#include "app/coding/test_run.h"

#include "app/common/reading.h"
#include "app/common/saving.h"
#include "app/common/system.h"
#include "app/common/text.h"

#include <QDir>
#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

#include <csignal>

namespace vivalab::coding {
namespace {

constexpr std::chrono::seconds longestRun(8);
constexpr qint64 mostOutput = 1 << 20;

/// Returns what went wrong.
QString prepare(const QTemporaryDir& folder, const deck::Code& code, const Solution& solution, quint32 seed) {
    if (!folder.isValid()) {
        return "There is no scratch folder to run it in: " + folder.errorString();
    }
    QJsonArray mistakes;
    for (const deck::Mistake& mistake : code.mistakes) {
        mistakes << QJsonObject{{"id", mistake.id}, {"source", mistake.source}};
    }
    const QJsonObject job{{"starter", code.starter},
                          {"solution", code.solution},
                          {"tests", code.tests},
                          {"mistakes", mistakes},
                          {"folders", solution.folder.isEmpty() ? QJsonArray() : QJsonArray{solution.folder}},
                          {"seed", qint64{seed}}};
    for (const auto& [name, bytes] : {std::pair("job.json", QJsonDocument(job).toJson()),
                                      {"solution.py", solution.text.toUtf8()},
                                      {"runner.py", readBytes(":/coding/runner.py", mostOutput, {}).bytes}}) {
        if (const std::optional<QString> error = saveFile(folder.filePath(name), bytes)) {
            return "It could not be written to a scratch folder: " + *error;
        }
    }
    return {};
}

/// Why this card's tests must not be run, or nothing.
QString refusalToRun(const deck::Card& card) {
    return card.kind != deck::Kind::Code ? "This is not a coding exercise."
           : card.bundled
               ? QString()
               : "Only the bundled coding exercises are run, since a deck's tests could do anything on your computer.";
}

} // namespace

Solution readSolution(const QString& path) {
    const FileBytes file = readBytes(path, mostOutput, "a solution has at most 1 MiB");
    const DecodedText decoded = decodeText(file.bytes);
    if (file.failure || decoded.badLine) {
        return {.problem = file.failure ? path + ": " + *file.failure
                                        : path + QString(":%1: ").arg(*decoded.badLine) + notUtf8};
    }
    return {.text = decoded.text, .folder = QFileInfo(path).absolutePath()};
}

QStringList pythonsToTry(const QString& chosen) {
    if (!chosen.isEmpty()) {
        return {chosen.startsWith("~/") ? QDir::homePath() + chosen.mid(1)
                : chosen.contains('/')  ? QFileInfo(chosen).absoluteFilePath()
                                        : chosen};
    }
    QStringList found;
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
#ifdef Q_OS_MACOS
    folders << "/opt/homebrew/bin" << "/usr/local/bin"; // Finder gives an app no shell's PATH.
#endif
    for (const QString& folder : std::as_const(folders)) {
        for (const char* name : {"python3", "python"}) {
            found << (QDir::isAbsolutePath(folder) ? QStandardPaths::findExecutable(name, {folder}) : QString());
        }
    }
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

TestRun::TestRun(const deck::Card& card, const Solution& solution, QStringList pythons, quint32 seed, QObject* parent)
    : QObject(parent), m_pythons(std::move(pythons)) {
    QString problem = refusalToRun(card);
    if (problem.isEmpty()) {
        m_code = card.exercise->code;
        problem = prepare(m_folder, m_code, solution, seed);
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"}) {
        environment.insert(name, "1"); // Each thread would reserve much of the memory allowed.
    }
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    leadOwnGroup(m_process);
    m_deadline.setSingleShot(true);
    connect(&m_deadline, &QTimer::timeout, this, [this] {
        stop(QString("It was still running after %1 s, and was stopped. Is there an endless loop?")
                 .arg(longestRun.count()));
    });
    connect(&m_process, &QProcess::started, this, [this] { m_group = m_process.processId(); });
    connect(&m_process, &QProcess::readyRead, this, [this] {
        m_written += m_process.readAll().size();
        if (m_written > mostOutput) {
            stop("It printed more than 1 MiB, and was stopped.");
        }
    });
    connect(&m_process, &QProcess::finished, this, &TestRun::collect, Qt::QueuedConnection);
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                startNext();
            }
        },
        Qt::QueuedConnection);
    QTimer::singleShot(0, this, [this, problem] { problem.isEmpty() ? startNext() : refuse(problem); });
}

TestRun::~TestRun() {
    m_process.disconnect(this);
    killGroup(std::exchange(m_group, 0));
    m_process.kill();
    m_process.waitForFinished();
}

void TestRun::startNext() {
    if (m_pythons.isEmpty()) {
        refuse("No Python 3 with NumPy was found. Install them, with “sudo apt install python3-numpy”, “brew install "
               "numpy” or “pip install numpy”, or choose your Python in Settings.",
               true);
        return;
    }
    m_deadline.start(longestRun);
    m_process.start(m_pythons.takeFirst(), {"-B", "-X", "utf8", "runner.py"});
}

void TestRun::stop(const QString& reason) {
    m_ending = reason;
    killGroup(std::exchange(m_group, 0));
}

void TestRun::collect() {
    m_deadline.stop();
    killGroup(std::exchange(m_group, 0));
    const QByteArray lines = readBytes(m_folder.filePath("results.jsonl"), mostOutput, "too large").bytes;
    if (m_ending.isEmpty() && QFileInfo::exists(m_folder.filePath("runner.py")) &&
        !QFileInfo::exists(m_folder.filePath("results.jsonl"))) {
        startNext(); // This one could not import NumPy.
        return;
    }
    const QString ending = !m_ending.isEmpty() ? m_ending
                           : m_process.exitStatus() == QProcess::CrashExit
                               ? "Python crashed while it ran this."
                               : "It ended Python before the tests were done.";
    emit finished(readReport(m_code, lines, ending));
}

void TestRun::refuse(const QString& problem, bool lacksPython) {
    m_deadline.stop();
    Report report = readReport(m_code, {}, problem);
    report.lacksPython = lacksPython;
    emit finished(report);
}

Report runTests(const deck::Card& card, const Solution& solution, const QStringList& pythons, quint32 seed) {
    Report result;
    QEventLoop loop;
    const TestRun run(card, solution, pythons, seed);
    QObject::connect(&run, &TestRun::finished, &loop, [&](const Report& report) {
        result = report;
        loop.quit();
    });
    // The process has a group of its own, which the terminal's signal does not reach.
    static volatile std::sig_atomic_t interrupted = 0;
    const auto before = std::signal(SIGINT, [](int) { interrupted = 1; });
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &loop, [&] {
        if (interrupted != 0) {
            result.problem = "Interrupted.";
            loop.quit();
        }
    });
    watch.start(50);
    loop.exec();
    std::signal(SIGINT, before);
    return result;
}

} // namespace vivalab::coding
