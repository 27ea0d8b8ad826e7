#include "app/evidence/live_experiment.h"

#include "app/common/system.h"

#include <utility>

namespace vivalab::evidence {

LiveExperiment::LiveExperiment(QObject* parent)
    : QObject(parent), m_worker([this](const std::stop_token& shutdown) { work(shutdown); }) {}

LiveExperiment::~LiveExperiment() {
    m_stop.request_stop();
}

void LiveExperiment::start(const Experiment& experiment) {
    m_previous.reset();
    m_current.result.complete = false;
    vary(experiment);
}

void LiveExperiment::vary(const Experiment& experiment) {
    std::exchange(m_stop, {}).request_stop();
    Job job{experiment.requests(), m_stop.get_token()};
    Snapshot next{experiment, {.ensembles = std::vector<engine::EnsembleResult>(job.requests.size())}};
    if (m_current.result.complete) {
        m_previous = std::move(m_current);
    }
    m_current = std::move(next);
    m_error.clear();
    m_running = true;
    {
        const std::scoped_lock lock(m_mutex);
        m_job = std::move(job);
    }
    m_jobPosted.notify_one();
    emit started();
}

void LiveExperiment::stop() {
    m_stop.request_stop();
    if (std::exchange(m_running, false)) {
        emit updated();
    }
}

void LiveExperiment::work(const std::stop_token& shutdown) {
    yieldToWindow();
    std::unique_lock lock(m_mutex);
    while (m_jobPosted.wait(lock, shutdown, [this] { return m_job.has_value(); })) {
        const Job job = *std::exchange(m_job, std::nullopt);
        lock.unlock();
        run(job);
        lock.lock();
    }
}

void LiveExperiment::run(const Job& job) {
    const auto report = [&](engine::BatchResult result) { post({job.stop, std::move(result)}); };
    try {
        report(engine::runEnsembles(
            job.requests, {.stop = job.stop, .onProgress = report, .interval = std::chrono::milliseconds(25)}));
    } catch (const std::exception& error) {
        post({.stop = job.stop, .error = QString::fromUtf8(error.what())});
    }
}

void LiveExperiment::post(Report report) {
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_report, std::move(report))) {
        QMetaObject::invokeMethod(this, &LiveExperiment::collect, Qt::QueuedConnection);
    }
}

void LiveExperiment::collect() {
    std::unique_lock lock(m_mutex);
    std::optional<Report> report = std::exchange(m_report, std::nullopt);
    lock.unlock();
    if (!report || report->stop.stop_requested()) {
        return;
    }
    m_error = report->error;
    if (m_error.isEmpty()) {
        m_current.result = std::move(report->result);
    }
    m_running = m_error.isEmpty() && !m_current.result.complete;
    emit updated();
}

} // namespace vivalab::evidence
