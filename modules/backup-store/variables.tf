variable "bucket" {
  description = "The name of the bucket. The key, the roles, the trail and its bucket are named after it."
  type        = string

  validation {
    condition     = can(regex("^[a-z0-9][a-z0-9-]{1,55}[a-z0-9]$", var.bucket)) && !strcontains(var.bucket, "--")
    error_message = "The bucket's name takes 3 to 57 lower-case letters, digits and single hyphens, as the trail's name must."
  }
}

variable "oidc_provider_arn" {
  description = "The ARN of the account's OIDC provider for GitHub Actions."
  type        = string

  validation {
    condition     = can(regex("^arn:[^:]+:iam::[0-9]{12}:oidc-provider/.+$", var.oidc_provider_arn))
    error_message = "The provider's ARN looks like arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com."
  }
}

variable "writer_subjects" {
  description = "The exact OIDC subjects that may write, such as repo:acme@123/infra@456:environment:prod, or repo:acme/infra:environment:prod for a repository whose subjects have no ids."
  type        = set(string)

  validation {
    condition     = length(var.writer_subjects) > 0 && !can(regex("[*?]", join("", var.writer_subjects)))
    error_message = "Name at least one subject, without wildcards."
  }
}

variable "reader_subjects" {
  description = "The exact OIDC subjects that may read, such as repo:acme@123/infra@456:environment:restore, or repo:acme/infra:environment:restore for a repository whose subjects have no ids."
  type        = set(string)

  validation {
    condition     = length(var.reader_subjects) > 0 && !can(regex("[*?]", join("", var.reader_subjects)))
    error_message = "Name at least one subject, without wildcards."
  }

  validation {
    condition     = length(setintersection(var.reader_subjects, var.writer_subjects)) == 0
    error_message = "A subject that may write must not also read. Give restores an environment of their own."
  }
}

variable "tiers" {
  description = "Each tier's retention and compliance minimum, as under backup.tiers in .github/trunkguard.yml."
  type = object({
    deploy  = optional(object({ days = optional(number, 30), minimum_days = optional(number, 1) }), {})
    daily   = optional(object({ days = optional(number, 90), minimum_days = optional(number, 1) }), {})
    monthly = optional(object({ days = optional(number, 2557), minimum_days = optional(number, 1) }), {})
  })
  default = {}

  validation {
    condition     = alltrue([for tier in var.tiers : tier.minimum_days >= 1 && tier.days >= tier.minimum_days])
    error_message = "A tier's days must not be below its minimum_days, nor that below 1."
  }

  validation {
    condition     = alltrue([for tier in var.tiers : tier.days <= var.maximum_days])
    error_message = "A tier's days must not be over maximum_days, since a lock cannot be undone."
  }
}

variable "maximum_days" {
  description = "The longest lock that the bucket accepts, as backup.maximum-days."
  type        = number
  default     = 3653
}

variable "archive_storage_class" {
  description = "Where monthly snapshots of 128 KB or more move after 90 days. S3 leaves smaller ones in Standard. Only GLACIER_IR can be read at once."
  type        = string
  default     = "GLACIER_IR"

  validation {
    condition     = contains(["GLACIER_IR", "GLACIER", "DEEP_ARCHIVE"], var.archive_storage_class)
    error_message = "The storage class is one of GLACIER_IR, GLACIER and DEEP_ARCHIVE."
  }
}

variable "log_days" {
  description = "How many days the log of reads and writes is locked and kept for."
  type        = number
  default     = 365

  validation {
    condition     = var.log_days >= 1 && var.log_days <= var.maximum_days
    error_message = "The log is kept for at least 1 day, and at most maximum_days."
  }
}

variable "tags" {
  description = "Tags for every resource."
  type        = map(string)
  default     = {}
}
