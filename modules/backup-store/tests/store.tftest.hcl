# Run by `tofu test`. The provider is mocked, so this checks what is asked of AWS and not what AWS does.

mock_provider "aws" {
  mock_data "aws_partition" {
    defaults = { partition = "aws" }
  }

  mock_resource "aws_kms_key" {
    defaults = { arn = "arn:aws:kms:eu-west-1:111122223333:key/test" }
  }
}

variables {
  bucket            = "acme-backups"
  oidc_provider_arn = "arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com"
  writer_subjects   = ["repo:acme/infra:environment:prod"]
  reader_subjects   = ["repo:acme@123/infra@456:environment:restore"]
  tiers             = { daily = { days = 120, minimum_days = 100 } }
}

run "store" {
  assert {
    condition = {
      for rule in aws_s3_bucket_lifecycle_configuration.snapshots.rule :
      rule.filter[0].prefix => rule.expiration[0].days if rule.id != "leftovers"
    } == { "deploy/" = 31, "daily/" = 121, "monthly/" = 2558 }
    error_message = "Each tier must expire the day after its lock."
  }

  assert {
    condition = one([
      for statement in jsondecode(aws_s3_bucket_policy.snapshots.policy).Statement :
      statement.Condition.NumericLessThan["s3:object-lock-remaining-retention-days"] if statement.Sid == "MinimumDaily"
    ]) == 99
    error_message = "The bucket must refuse a lock below the tier's minimum."
  }

  assert {
    condition = flatten(jsondecode(aws_iam_role_policy.github["writer"].policy).Statement[*].Action) == [
      "s3:PutObject", "s3:PutObjectRetention", "kms:GenerateDataKey",
    ]
    error_message = "The writer must only write."
  }

  assert {
    condition = toset(jsondecode(aws_iam_role_policy.github["writer"].policy).Statement[0].Resource) == toset([
      for rule in aws_s3_bucket_lifecycle_configuration.snapshots.rule :
      "arn:aws:s3:::acme-backups/${rule.filter[0].prefix}*" if rule.id != "leftovers"
    ])
    error_message = "The writer must write only where a lifecycle rule applies."
  }

  assert {
    condition = jsondecode(aws_iam_role.github["reader"].assume_role_policy).Statement[0].Condition.StringEquals == {
      "token.actions.githubusercontent.com:aud" = "sts.amazonaws.com"
      "token.actions.githubusercontent.com:sub" = ["repo:acme@123/infra@456:environment:restore"]
    }
    error_message = "Only the reader's own subjects may take its role."
  }
}

run "tier_below_its_minimum" {
  command = plan

  variables {
    tiers = { deploy = { minimum_days = 31 } }
  }

  expect_failures = [var.tiers]
}

run "subject_with_both_roles" {
  command = plan

  variables {
    reader_subjects = ["repo:acme/infra:environment:prod"]
  }

  expect_failures = [var.reader_subjects]
}

run "name_that_no_trail_can_have" {
  command = plan

  variables {
    bucket = "acme--backups"
  }

  expect_failures = [var.bucket]
}
