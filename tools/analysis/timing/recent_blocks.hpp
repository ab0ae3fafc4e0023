// What a fully associative LRU cache would hold. Its list and hash chains are indices, so a snapshot is a plain copy.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace damips::timing {

class RecentBlocks {
public:
    explicit RecentBlocks(std::uint32_t capacity)
        : nodes_(capacity + 1), buckets_(std::size_t{std::bit_ceil(capacity)} * 2) {
        for (std::uint32_t i = 0; i <= capacity; ++i) {
            nodes_[i].older = (i + 1) % (capacity + 1);
            nodes_[nodes_[i].older].newer = i;
        }
    }

    // Whether it was there. It is now the latest, unless it was absent and is not to be added.
    bool use(std::uint32_t block, bool add) {
        std::uint32_t node = bucket(block);
        while (node != ends && nodes_[node].block != block) node = nodes_[node].chained;
        const bool found = node != ends;
        if (!found && !add) return false;
        if (!found) node = replace_oldest(block);
        Node& used = nodes_[node];
        nodes_[used.newer].older = used.older;
        nodes_[used.older].newer = used.newer;
        used.newer = ends;
        used.older = nodes_[ends].older;
        nodes_[used.older].newer = nodes_[ends].older = node;
        return found;
    }

    [[nodiscard]] std::size_t size() const { return nodes_.size() * sizeof(Node) + buckets_.size() * sizeof ends; }

private:
    // The node that closes the ring, and that stands for none in a chain.
    static constexpr std::uint32_t ends = 0;

    struct Node {
        std::uint32_t block = UINT32_MAX;
        std::uint32_t older = ends;
        std::uint32_t newer = ends;
        std::uint32_t chained = ends;
    };

    std::uint32_t& bucket(std::uint32_t block) {
        constexpr std::uint32_t golden_ratio = 0x9e3779b9;
        return buckets_[static_cast<std::size_t>(std::uint64_t{block * golden_ratio} * buckets_.size() >> 32)];
    }

    std::uint32_t replace_oldest(std::uint32_t block) {
        const std::uint32_t node = nodes_[ends].newer;
        std::uint32_t* link = &bucket(nodes_[node].block);
        while (*link != ends && *link != node) link = &nodes_[*link].chained;
        if (*link == node) *link = nodes_[node].chained;
        nodes_[node].block = block;
        nodes_[node].chained = bucket(block);
        return bucket(block) = node;
    }

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> buckets_;
};

}  // namespace damips::timing
