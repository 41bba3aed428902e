// LeetCode's node of a binary tree, for a source that defines none.
#include "banrye_node.h"

struct TreeNode : banrye::Node {
    int val;
    TreeNode *left, *right;
    TreeNode(int value = 0) : TreeNode(value, nullptr, nullptr) {}
    TreeNode(int value, TreeNode *to_left, TreeNode *to_right) : val(value), left(to_left), right(to_right) {}
};
