#include "engine/core/runner.h"

#include "engine/core/budget.h"
#include "engine/core/dispatch.h"
#include "engine/core/interruption.h"
#include "engine/core/random.h"
#include "engine/core/recorder.h"
#include "engine/core/summary.h"

#include <algorithm>
#include <condition_variable>
#include <thread>

namespace vivalab::engine {
namespace {

using Clock = std::chrono::steady_clock;

/// Resting four times as long as a report took keeps reporting within a fifth of a core.
constexpr int restPerReport = 4;

/// How long summarizing may go on after a stop.
constexpr std::chrono::milliseconds graceAfterStop{10};

struct Job {
    std::size_t ensemble;
    int run;
};

/// The first run of every ensemble, then the second of each, so that all the curves appear early.
std::vector<Job> interleavedJobs(std::span<const EnsembleRequest> requests) {
    std::vector<Job> jobs;
    for (std::size_t ensemble = 0; ensemble < requests.size(); ++ensemble) {
        for (int run = 0; run < requests[ensemble].runs; ++run) {
            jobs.push_back({ensemble, run});
        }
    }
    std::ranges::stable_sort(jobs, {}, &Job::run);
    return jobs;
}

class Batch {
public:
    Batch(std::span<const EnsembleRequest> requests, const RunOptions& options)
        : m_requests(requests), m_options(options), m_jobs(interleavedJobs(requests)) {
        for (const EnsembleRequest& request : requests) {
            m_records.emplace_back(request.runs).front().first = true;
            m_weights.push_back(std::max(1.0, request.demo->cost(request.params).flops));
        }
        m_latest.ensembles.resize(requests.size());
    }

    /// If onProgress throws, the workers must not run on to the end before they are joined.
    ~Batch() { m_halt.request_stop(); }

    BatchResult run(int workers) {
        const std::stop_callback forwardStop(m_options.stop, [this] { m_halt.request_stop(); });
        m_working = workers;
        for (int i = 0; i < workers; ++i) {
            m_workers.emplace_back([this] { work(); });
        }
        if (m_options.onProgress) {
            reportUntilDone();
        }
        m_workers.clear();
        if (m_failure) {
            std::rethrow_exception(m_failure);
        }
        m_latest.complete = refresh() && allFinished();
        m_latest.progress = m_latest.complete ? 1 : m_latest.progress;
        m_latest.seconds = elapsedSeconds();
        return std::move(m_latest);
    }

private:
    void work() {
        kernels::flushDenormalsOnThisThread();
        const StopScope scope(m_halt.get_token());
        try {
            for (std::size_t next = m_nextJob++; next < m_jobs.size(); next = m_nextJob++) {
                throwIfStopped();
                runJob(m_jobs[next]);
            }
        } catch (const Stopped&) { // NOLINT(bugprone-empty-catch): the run's points so far stay in its record.
        } catch (...) {
            signal([this] { m_failure = m_failure ? m_failure : std::current_exception(); });
            m_halt.request_stop();
        }
        signal([this] { --m_working; });
    }

    void runJob(const Job& job) {
        const EnsembleRequest& request = m_requests[job.ensemble];
        Random random(request.seed, job.run);
        Recorder recorder(*request.demo, m_records[job.ensemble][job.run], [this] {
            if (!m_hasPoints) {
                signal([this] { m_hasPoints = true; });
            }
        });
        request.demo->run(request.params, random, recorder);
        recorder.finish();
    }

    template <typename Change>
    void signal(const Change& change) {
        const std::scoped_lock lock(m_mutex);
        change();
        m_changed.notify_one();
    }

    void reportUntilDone() {
        std::unique_lock lock(m_mutex);
        const auto done = [this] { return m_working == 0; };
        m_changed.wait(lock, [&] { return m_hasPoints || done(); });
        while (!done() && !m_halt.stop_requested()) {
            lock.unlock();
            const Clock::time_point began = Clock::now();
            const bool refreshed = refresh();
            const Clock::duration rest = std::max<Clock::duration>(
                {m_options.interval, restPerReport * (Clock::now() - began), std::chrono::milliseconds(1)});
            if (refreshed) {
                m_options.onProgress(m_latest);
            }
            lock.lock();
            m_changed.wait_for(lock, rest, done);
        }
    }

    /// Brings m_latest up to date, unless a stop leaves no time for that.
    bool refresh() {
        BatchResult result{.progress = progress()};
        try {
            for (std::size_t i = 0; i < m_requests.size(); ++i) {
                result.ensembles.push_back(summarize(*m_requests[i].demo, m_records[i], [this] { checkGrace(); }));
            }
        } catch (const Stopped&) {
            return false;
        }
        result.seconds = elapsedSeconds();
        m_latest = std::move(result);
        return true;
    }

    void checkGrace() {
        if (!m_halt.stop_requested()) {
            return;
        }
        const Clock::time_point now = Clock::now();
        m_stopSeen = std::min(m_stopSeen, now);
        if (now - m_stopSeen > graceAfterStop) {
            throw Stopped();
        }
    }

    double progress() const {
        double done = 0;
        double total = 0;
        for (const Job& job : m_jobs) {
            done += m_weights[job.ensemble] * m_records[job.ensemble][job.run].progress;
            total += m_weights[job.ensemble];
        }
        return total > 0 ? done / total : 0;
    }

    bool allFinished() const {
        return std::ranges::all_of(m_jobs,
                                   [this](const Job& job) { return m_records[job.ensemble][job.run].finished.load(); });
    }

    double elapsedSeconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    const Clock::time_point m_start = Clock::now();
    std::span<const EnsembleRequest> m_requests;
    const RunOptions& m_options;
    std::vector<Job> m_jobs;
    std::vector<double> m_weights;
    std::vector<std::vector<RunRecord>> m_records;
    std::atomic<std::size_t> m_nextJob = 0;
    std::stop_source m_halt; ///< Set by the caller's stop, or by a failure.

    BatchResult m_latest;
    Clock::time_point m_stopSeen = Clock::time_point::max();

    std::mutex m_mutex; ///< Guards changes to the three members after m_changed.
    std::condition_variable m_changed;
    int m_working = 0;
    std::atomic<bool> m_hasPoints = false;
    std::exception_ptr m_failure;

    std::vector<std::jthread> m_workers; ///< Last, so that they are joined before anything they use is destroyed.
};

} // namespace

BatchResult runEnsembles(std::span<const EnsembleRequest> requests, const RunOptions& options) {
    checkBudget(requests);
    const int workers = workerCount(requests, options.threads);
    return Batch(requests, options).run(workers);
}

} // namespace vivalab::engine
